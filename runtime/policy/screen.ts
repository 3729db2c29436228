import type { Outcome } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import type { ToolFacts } from "../core/tool.js";
import { maskSecrets } from "./masking.js";
import { MASK } from "./secret-text.js";

/** A shorter key would be found in ordinary words. */
const SHORTEST_SCRUBBED_KEY = 8;

/** Masks secrets in an outcome, except in a model's own words. Our own keys are masked even there. */
export function screenOutcome(outcome: Outcome, tool: ToolFacts | undefined, settings: Settings): Outcome {
  return withoutOurKeys(mask(outcome, tool), settings);
}

export function screenText(text: string, settings: Settings): string {
  return withoutOurKeys(maskSecrets(text), settings);
}

function mask(outcome: Outcome, tool: ToolFacts | undefined): Outcome {
  const verbatim = tool?.verbatim || tool?.revealsSecret || tool?.effect === "generate";
  if (outcome.ok !== false) return verbatim ? outcome : maskSecrets(outcome);
  // These hold only the caller's words and ours, and a user must see what they are agreeing to.
  if (outcome.needs_confirmation || outcome.validation_errors) return outcome;
  const { error, details } = outcome;
  return verbatim ? { ...outcome, ...maskSecrets({ error, details }) } : maskSecrets(outcome);
}

function withoutOurKeys<Value>(outcome: Value, { apiKey, authToken }: Settings): Value {
  const keys = [apiKey, authToken].filter((key) => key.length >= SHORTEST_SCRUBBED_KEY);
  if (keys.length === 0) return outcome;
  const scrub = (_name: string, value: unknown): unknown =>
    typeof value === "string" ? keys.reduce((text, key) => text.replaceAll(key, MASK), value) : value;
  const holdsKey = (value: unknown): boolean => {
    if (typeof value === "string") return keys.some((key) => value.includes(key));
    if (typeof value !== "object" || value === null) return false;
    for (const inner of Array.isArray(value) ? value : Object.values(value)) {
      if (typeof inner !== "number" && holdsKey(inner)) return true;
    }
    return false;
  };
  return holdsKey(outcome) ? JSON.parse(JSON.stringify(outcome), scrub) : outcome;
}
