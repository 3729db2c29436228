import type { Outcome } from "../../runtime/core/outcome.js";

/** Adds to an outcome's note, saying nothing twice. A failure is left alone, since its error says enough. */
export function withNotes<Data>(
  outcome: Outcome<Data>,
  ...notes: (string | false | undefined)[]
): Outcome<Data> {
  const note = [...new Set([outcome.note, ...notes])].filter(Boolean).join(" ");
  return note && outcome.ok !== false ? { ...outcome, note } : outcome;
}
