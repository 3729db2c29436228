import { distance } from "fastest-levenshtein";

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
