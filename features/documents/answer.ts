// What ask_document does: settles the model, and has it work through the document.

import { chat } from "../../generated/operations/chat.js";
import type { SchemaOpenAIResponse } from "../../generated/types.js";
import type { Context } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { failed, inField, type Outcome } from "../../runtime/core/outcome.js";
import { settleModelAndSeed } from "../models/settle.js";
import { contextSizeOf } from "../text/context-size.js";
import { Digest } from "./digest.js";
import { textOf } from "./read.js";

/** LocalAI's own fallback. A model that takes less says so, and gets smaller pieces. */
const ASSUMED_CONTEXT = 4096;
/** Models overlook more the longer a prompt is, whatever they can take. */
const MOST_CONTEXT_USED = 16_384;
/** Low, to keep to the text. At 0, small models repeat themselves. */
const TEMPERATURE = 0.2;

type Input = { file: string; question?: string; model?: string; seed?: number; confirm?: boolean };

export async function answerFromDocument(input: Input, context: Context): Promise<Outcome> {
  const { file, question, confirm } = input;
  const text = await inField("file", textOf(await context.findFile("file", file, "any"), context));

  return withChatModel(input, context, async (model, seed) => {
    const send = (content: string, tokens: number): Promise<Outcome<SchemaOpenAIResponse>> => {
      const messages = [{ role: "user" as const, content }];
      // Reasoning would use up the room for the notes.
      const settings = { max_tokens: tokens, temperature: TEMPERATURE, reasoning_effort: "none" };
      return context.run(chat, { request: { model, seed, messages, ...settings }, confirm }) as ReturnType<
        typeof send
      >;
    };
    const size = Math.min((await contextSizeOf(model, context)) ?? ASSUMED_CONTEXT, MOST_CONTEXT_USED);
    return new Digest(question?.trim() || undefined, size, send, context).of(text);
  });
}

/** Settles the model and the seed once for all the requests, by the very hook that does so for `chat`. */
function withChatModel(
  input: Input,
  context: Context,
  work: (model: string, seed: number) => Promise<Outcome>,
): Promise<Outcome> {
  const settle = settleModelAndSeed.find(({ operationName }) => operationName === chat.name);
  if (!settle) throw new Error("chat has no hook that settles its model.");
  const settled = ({ request }: JsonObject): Promise<Outcome> => {
    const { model, seed } = request as { model: string; seed: number };
    return work(model, seed).catch(failed);
  };
  // The user is asked about this tool's arguments, and not about those of a chat.
  const requireConsent = (would: string): void => context.requireConsent(would, input);
  return settle.wrap({ request: { model: input.model, seed: input.seed } }, settled, {
    ...context,
    requireConsent,
  });
}
