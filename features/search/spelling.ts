import { distance } from "fastest-levenshtein";

const SHORTEST_TYPO = 4;

/** The known word that an unknown one is a slip for, or else the word itself. */
export function respell(word: string, known: Iterable<string>): string {
  if (word.length < SHORTEST_TYPO || /\d/.test(word)) return word;
  // Short words differ from other real words by a letter, so only the likeliest slips count for them.
  let cheapest = word.length < 6 ? 1 : word.length < 10 ? 2 : 3;
  let best = word;
  for (const candidate of known) {
    if (candidate[0] !== word[0] || Math.abs(candidate.length - word.length) > 2) continue;
    const cost = slipCost(word, candidate);
    if (cost < cheapest) [best, cheapest] = [candidate, cost];
  }
  return best;
}

/** Edit distance, with a discount for two swapped letters and for a dropped one. */
function slipCost(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  if (edits === 2 && lettersOf(typed) === lettersOf(meant)) return 0.5;
  return edits === 1 && meant.length > typed.length ? 0.75 : edits;
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}
