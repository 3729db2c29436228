import { stripVTControlCharacters } from "node:util";
import { isObject, mapValues, withoutEmpty } from "../../runtime/core/json.js";
import type { Operation } from "../../runtime/core/operation.js";
import type { Outcome } from "../../runtime/core/outcome.js";

export const SHAPES: Record<NonNullable<Operation["shape"]>, (outcome: Outcome) => Outcome> = {
  "metric-lines": ({ text = "", ...rest }: Outcome): Outcome => ({ ...rest, data: metricLines(text) }),
  "plain-text": (outcome: Outcome): Outcome => withoutColours(outcome) as Outcome,
  "without-empty": (outcome: Outcome): Outcome => ({ ...outcome, data: withoutEmpty(outcome.data) ?? {} }),
};

/** Prometheus samples with LocalAI's own totals first, then the Go runtime's, then histogram buckets. */
function metricLines(text: string): string[] {
  const rank = (line: string): number => {
    if (/^\w+_bucket\b/.test(line)) return 2;
    return /^(go|process|promhttp|otel|target)_/.test(line) ? 1 : 0;
  };
  const samples = text
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"))
    .map((line) =>
      line
        .replaceAll(/,?otel_scope_\w+="[^"]*"/g, "")
        .replace("{,", "{")
        .replace("{}", ""),
    );
  return [0, 1, 2].flatMap((wanted) => samples.filter((line) => rank(line) === wanted));
}

/** Backends log with terminal colours, which cost more tokens than the words. */
function withoutColours(value: unknown): unknown {
  if (typeof value === "string") return stripVTControlCharacters(value);
  if (Array.isArray(value)) return value.map(withoutColours);
  return isObject(value) ? mapValues(value, withoutColours) : value;
}
