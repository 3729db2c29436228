import type { Outcome } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import type { Tool } from "../core/tool.js";
import { MASK, maskSecrets } from "./masking.js";

/** A shorter key would be found in ordinary words. */
const SHORTEST_SCRUBBED_KEY = 8;

/** An outcome as it may leave the server: secrets masked where that does no harm, and our own keys everywhere. */
export function screenOutcome(outcome: Outcome, tool: Tool | undefined, settings: Settings): Outcome {
  return withoutOurKeys(mask(outcome, tool), settings);
}

export function screenText(text: string, settings: Settings): string {
  return withoutOurKeys(maskSecrets(text), settings);
}

function mask(outcome: Outcome, tool: Tool | undefined): Outcome {
  const verbatim = tool?.verbatim || tool?.revealsSecret || tool?.effect === "generate";
  // These hold only the caller's words and ours, and a user must see what they are agreeing to.
  if (outcome.needs_confirmation || outcome.validation_errors) return outcome;
  if (!verbatim) return maskSecrets(outcome);
  const { error, details } = outcome;
  return error === undefined ? outcome : { ...outcome, ...maskSecrets({ error, details }) };
}

function withoutOurKeys<Value>(outcome: Value, { apiKey, authToken }: Settings): Value {
  const keys = [apiKey, authToken].filter((key) => key.length >= SHORTEST_SCRUBBED_KEY);
  if (keys.length === 0) return outcome;
  const scrub = (_name: string, value: unknown): unknown =>
    typeof value === "string" ? keys.reduce((text, key) => text.replaceAll(key, MASK), value) : value;
  const text = JSON.stringify(outcome);
  return keys.some((key) => text.includes(JSON.stringify(key).slice(1, -1)))
    ? JSON.parse(text, scrub)
    : outcome;
}
