import { valuesAt } from "./json.js";

const MOST_TERMS = 12;
const EXACT_NAME_SCORE = 1000;

/**
 * The rows that match the most words of a query, best first. One scan beats building an index, since
 * each list is searched once. Equal rows keep their order.
 */
export function rankRows<Row>(rows: Row[], query: string, fields: string[]): Row[] {
  const phrase = query.trim().toLowerCase();
  const terms = [...new Set(phrase.split(/[\s,]+/).filter(Boolean))].slice(0, MOST_TERMS);
  const scored = rows.map((row) => {
    const texts = textsOf(row, fields);
    const scores = terms.map((term) => scoreTerm(term, texts));
    const score = scores.reduce((sum, one) => sum + one, texts[0] === phrase ? EXACT_NAME_SCORE : 0);
    return { row, score, matched: scores.filter(Boolean).length };
  });
  const most = scored.reduce((best, { matched }) => Math.max(best, matched), Math.min(1, terms.length));
  return scored
    .filter(({ matched }) => matched === most)
    .sort((a, b) => b.score - a.score)
    .map(({ row }) => row);
}

function textsOf(row: unknown, fields: string[]): string[] {
  if (typeof row === "string") return [row.toLowerCase()];
  return fields.map((field) => valuesAt(row, field).join(" ").toLowerCase());
}

/** Each field weighs twice as much as the next, and a whole word counts more than part of one. */
function scoreTerm(term: string, texts: string[]): number {
  return texts.reduce((score, text, index) => {
    const at = text.indexOf(term);
    if (at < 0) return score;
    const edges = [text[at - 1], text[at + term.length]].filter(
      (edge) => !/[a-z0-9]/.test(edge ?? ""),
    ).length;
    return score + (1 + edges) * 2 ** (texts.length - index);
  }, 0);
}
