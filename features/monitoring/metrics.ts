import { getMetrics } from "../../generated/operations/get_metrics.js";
import { hook } from "../../runtime/core/feature.js";

/** Turns the page of metrics into a list, which can then be searched and paged. */
export const splitMetrics = hook(getMetrics, async (input, next) => {
  const { text = "", ...outcome } = await next(input);
  return outcome.ok ? { ...outcome, data: metricLines(text) } : outcome;
});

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
