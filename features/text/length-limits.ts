// What can end a reply early, and what to tell the caller about it.

import type { Context } from "../../runtime/core/feature.js";
import { configOf } from "../models/installed.js";

/** An exchange shorter than this cannot have filled a usual context, which spares it a look-up. */
const SMALLEST_CONTEXT = 1000;
/** Backends stop within a token or two of the context's size. */
const CONTEXT_SLACK = 2;

export interface Limit {
  argument: string;
  /** Zero or less means no limit. */
  tokens: number | undefined;
}

interface Reply {
  model: string | undefined;
  limit: Limit;
  promptTokens: number | undefined;
  replyTokens: number | undefined;
  /** Whether LocalAI itself says that the reply met its limit. */
  reportedCut: boolean;
}

/** The note for a reply that was cut off, with the step that gets the whole of it. */
export async function explainCut(reply: Reply, context: Context): Promise<string | undefined> {
  const { model, limit, promptTokens = 0, replyTokens = 0, reportedCut } = reply;
  const { tokens = 0 } = limit;
  if (tokens > 0 && replyTokens >= tokens)
    return `Cut off at the limit of ${tokens} tokens. ${adviceToRaise(limit)}`;

  const total = promptTokens + replyTokens;
  const size = total >= SMALLEST_CONTEXT ? (await configOf(model, context))?.context_size : undefined;
  if (size && Math.abs(total - size) <= CONTEXT_SLACK)
    return `Cut off: the model's context of ${size} tokens is full. Send less, or raise its context_size with update_model_config.`;
  return reportedCut ? `Cut off at the model's length limit. ${adviceToRaise(limit)}` : undefined;
}

export function adviceToRaise({ argument }: Limit): string {
  return `For the whole reply, ask again with a higher ${argument}.`;
}

/** A request that sets no limit gets the one in the model's config. */
export async function orConfigured(
  limit: Limit,
  model: string | undefined,
  context: Context,
): Promise<Limit> {
  return { ...limit, tokens: limit.tokens ?? (await configOf(model, context))?.parameters?.max_tokens };
}
