import { distance } from "fastest-levenshtein";
import type { Choices } from "./operation.js";
import { Failure } from "./outcome.js";

const LONGEST_NAME = 200;

/** The candidates most like a name that matched none, best first. */
export function nearest(name: string, candidates: Iterable<string>, count: number): string[] {
  const wanted = name.slice(0, LONGEST_NAME).toLowerCase();
  const words = wanted.match(/[a-z0-9]{4,}/g) ?? [];
  const cost = (candidate: string): number => {
    const edits = distance(wanted, candidate) / Math.max(wanted.length, candidate.length, 1);
    if (candidate.includes(wanted) || wanted.includes(candidate)) return edits / 3;
    return words.some((word) => candidate.includes(word)) ? edits / 2 : edits;
  };
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, cost: cost(candidate.toLowerCase()) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

export function isMisspelling(given: string, name: string): boolean {
  return distance(given.slice(0, LONGEST_NAME).toLowerCase(), name) <= Math.ceil(name.length / 3);
}

/** The failure for a name that is not among the valid ones, with the nearest of those. */
export function unknownName(
  name: string,
  valid: string[],
  { noun, from }: Pick<Choices, "noun" | "from">,
): Failure {
  const cause = `There is no ${noun} "${name.slice(0, LONGEST_NAME)}".`;
  if (valid.length === 0) return new Failure(`${cause} There are none.`);
  return new Failure(`${cause} Closest: ${nearest(name, valid, 5).join(", ")}.`, {
    next: `${from} lists them all.`,
  });
}
