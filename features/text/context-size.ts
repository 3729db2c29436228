// How many tokens a model takes in one exchange, and how many a text holds.

import { getModelConfig } from "../../generated/operations/get_model_config.js";
import type { Context } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { configOf, remembered, type ServingConfig } from "../models/installed.js";
import { step } from "../step.js";

/** These take the size from the model or from a service elsewhere, whatever context_size says. */
const SIZED_ELSEWHERE = ["cloud-proxy", "sglang", "vllm"];
/** How llama.cpp, vLLM, the hosted services and LocalAI's own compression word it. */
const TOO_LONG =
  /context[ _](size|length|window|limit)|(prompt|input) is too (long|large)|maximum model length/i;

/** Ollama's route, which any key may use. It does not follow an alias. */
const showModel = step<
  { request: { model: string } },
  { model_info?: { "general.architecture"?: string; "general.context_length"?: number } },
  "read"
>(getModelConfig, {
  effect: "read",
  method: "POST",
  path: "/api/show",
  parameters: { request: { in: "body" } },
});

/**
 * Undefined where it is not known. LocalAI has already put the GGUF's size or its own default into a loaded
 * config. Parallel slots share the whole of it, unless the config turns kv_unified off.
 */
export async function contextSizeOf(model: string, context: Context): Promise<number | undefined> {
  const config = (await configOf(model, context)) ?? (await publicConfigOf(model, context));
  // A router passes the request on to a model of its choice.
  if (!config || valuesAt(config, "router.candidates").length > 0) return undefined;
  const size = Number(
    SIZED_ELSEWHERE.includes(config.backend ?? "") ? config.max_model_len : config.context_size,
  );
  return size > 0 ? size : undefined;
}

function publicConfigOf(model: string, context: Context): Promise<ServingConfig | undefined> {
  return remembered(`public config of ${model}`, context, async () => {
    const shown = await context.lookUp(showModel, { request: { model } }).catch(() => null);
    const { "general.architecture": backend, "general.context_length": size } = shown?.model_info ?? {};
    // An alias or a router has no backend, and only a default for a size.
    return backend ? { backend, context_size: size } : undefined;
  });
}

export function isTooLong(outcome: Outcome): boolean {
  return outcome.ok === false && TOO_LONG.test(outcome.error);
}

/**
 * How many characters from the start of `text` are sure enough to fit in `tokens`, with any usual tokenizer.
 * Prose has four or five letters to a token, but a log has far fewer: each digit and mark may be one.
 */
export function lengthWithin(tokens: number, text: string): number {
  let left = tokens;
  for (const { 0: part, index } of text.matchAll(/ ?[A-Z]?[a-z]{1,5}| {2,4}| ?[A-Z]{1,2}|./gsu)) {
    left -= /^[\0-\x7f]/.test(part) ? 1 : Buffer.byteLength(part) / 2;
    if (left < 0) return index;
  }
  return text.length;
}
