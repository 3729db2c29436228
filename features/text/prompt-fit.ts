// Some backends refuse a prompt that is longer than the model's context. Others answer from what they kept.

import { tokenize } from "../../generated/operations/tokenize.js";
import type { Context } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { Failure, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { contextSizeOf, isTooLong, lengthWithin } from "./context-size.js";

const USE_ASK_DOCUMENT = "ask_document reads a document of any length, in pieces.";
/** A prompt that fits in this is not worth a look-up. */
const SMALLEST_CONTEXT = 256;
/** What LocalAI gives a GGUF model whose config sets no size. */
const USUAL_CONTEXT = 8192;
/** Counting this many characters for each token of the context settles the matter, however long the rest is. */
const SAMPLED_PER_TOKEN = 12;
const MOST_SAMPLED = 1_000_000;
/** Even plain English has fewer letters and marks than this to a token. */
const MOST_CHARACTERS_PER_TOKEN = 5;

/** Sends a prompt that holds documents, unless it is sure not to fit. Where that is in doubt, the result says so. */
export async function sendIfItFits(
  prompt: string,
  model: string,
  send: () => Promise<Outcome>,
  context: Context,
): Promise<Outcome> {
  const doubt = await checkFit(prompt, model, context);
  const outcome = await send();
  if (outcome.ok === false && isTooLong(outcome)) return { ...outcome, next: USE_ASK_DOCUMENT };
  return withNotes(outcome, doubt && `${doubt} ${USE_ASK_DOCUMENT}`);
}

async function checkFit(prompt: string, model: string, context: Context): Promise<string | undefined> {
  const fitsIn = (tokens: number): boolean => {
    // Of a large context only the start is measured, since measuring holds up other calls.
    const measured = Math.min(tokens, USUAL_CONTEXT);
    return (lengthWithin(measured, prompt) * tokens) / measured >= prompt.length;
  };
  if (fitsIn(SMALLEST_CONTEXT)) return undefined;
  const size = await contextSizeOf(model, context);
  if (fitsIn(size ?? USUAL_CONTEXT)) return undefined;
  if (!size) return `The prompt has ${prompt.length} characters, and the model's context size is not known.`;

  const sample = prompt.slice(0, Math.min(size * SAMPLED_PER_TOKEN, MOST_SAMPLED));
  const counted = await countTokens(sample, model, context);
  const inSample = counted ?? sample.replaceAll(/\s/g, "").length / MOST_CHARACTERS_PER_TOKEN;
  const tokens = Math.round((inSample * prompt.length) / sample.length);
  if (tokens < size)
    return counted ? undefined : `The prompt may not have fitted the model's context of ${size} tokens.`;
  throw new Failure(
    `With its documents the prompt has ${counted ? "about" : "at least"} ${tokens} tokens, and the context of ${model} holds ${size}. Nothing was generated.`,
    { next: USE_ASK_DOCUMENT },
  );
}

/** Undefined where the backend has no tokenizer, or the operator has denied it. */
async function countTokens(content: string, model: string, context: Context): Promise<number | undefined> {
  const outcome = await context.run(tokenize, { request: { model, content } }).catch(() => undefined);
  return (outcome?.ok && valuesAt(outcome.data, "tokens").length) || undefined;
}
