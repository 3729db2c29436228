import type { Catalog } from "../core/catalog.js";
import type { Outcome } from "../core/outcome.js";

const GATEWAY = "execute_additional_tool";
/** A name of one word, such as chat, is an ordinary word too, so only those with an underscore count. */
const MAY_BE_A_TOOL = /(?<![\w/.-])[a-z\d]+(?:_[a-z\d]+)+(?![\w/-])/g;

/**
 * Advice names tools by their own names, and does not know which of them are listed. A model can call only
 * those that are, so this adds the way to the others.
 */
export function withCallableAdvice(outcome: Outcome, catalog: Catalog): Outcome {
  const field = outcome.ok || !outcome.next ? "note" : "next";
  const advice = outcome.ok ? outcome.note : (outcome.next ?? outcome.note);
  if (!advice || advice.includes(GATEWAY) || catalog.denied.has(GATEWAY)) return outcome;
  const named = new Set(advice.match(MAY_BE_A_TOOL));
  const hidden = [...named].filter((name) => catalog.hidden.some((tool) => tool.name === name));
  if (hidden.length === 0) return outcome;
  return { ...outcome, [field]: `${advice} Run ${hidden.join(" or ")} through ${GATEWAY}.` };
}
