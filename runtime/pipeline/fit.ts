import { setImmediate } from "node:timers/promises";
import { jsonPieces, lengthWithin } from "../core/json-writer.js";
import { messageOf, type Outcome } from "../core/outcome.js";
import { withoutVectors } from "../core/vectors.js";
import { OUTPUT_URI, unguessable } from "../files/outputs.js";
import { MOST_CHARACTERS, resultPath, savePages, saveResult } from "../files/results.js";
import { firstPage, laterPages, type Part } from "./pages.js";
import type { Call } from "./services.js";

/** Left free for the fields that join a page after it is cut. */
const MARGIN_CHARACTERS = 300;
/** Over a million tokens, which no model reads. The rest is in the saved file. */
const MOST_PAGES = 200;

/** Saves an answer whole and returns its first page, if it is too long for a model or holds vectors. */
export async function fitToContext(outcome: Outcome, hasVectors: boolean, call: Call): Promise<Outcome> {
  const lean = hasVectors ? withoutVectors(outcome.data) : outcome.data;
  try {
    return lean === outcome.data && fits(outcome) ? outcome : await saveAndShorten(outcome, lean, call);
  } finally {
    call.holdings.doneWithAnswer();
  }
}

async function saveAndShorten(
  outcome: Outcome,
  lean: unknown,
  { settings, takesAnyLength }: Call,
): Promise<Outcome> {
  const id = `data-${unguessable()}`;
  const path = resultPath(id, settings);
  const lostVectors = lean !== outcome.data;
  // `saved_path` and `uri` may be taken, by a picture or by the file that the caller named.
  const hasFile = outcome.mime_type ?? outcome.saved_path ?? outcome.uri;
  const place = hasFile ? { data_path: path } : { saved_path: path, uri: `${OUTPUT_URI}results/${id}.json` };
  const where = lostVectors && `The numbers are at ${hasFile ? "data_path" : "saved_path"}.`;
  const shown = { ...outcome, data: lean };
  try {
    await saveResult(id, jsonPieces(outcome), settings);
    const [whole, parts] = cut(shown, { result_id: id, ...place }, where);
    if (parts.length === 0) return whole;
    const [page, rest] = cut(shown, { result_id: id, ...place }, where, `Shortened. ${readOn(id, 2)}`);
    await savePages(id, pagesOf(rest, id, path), settings);
    return page;
  } catch (error) {
    if (error instanceof RangeError) throw error;
    if (takesAnyLength) return { ...outcome, note: `${outcome.note ?? ""} ${messageOf(error)}`.trim() };
    const [whole, parts] = cut(outcome, {}, messageOf(error));
    const missing = lostVectors ? "The vectors, and what stood at each …, are" : "What stood at each … is";
    if (parts.length === 0) return whole;
    const note = `Incomplete: the answer had ${await lengthOf(outcome)} characters. ${missing} lost.`;
    return cut(shown, {}, note, messageOf(error))[0];
  }
}

async function lengthOf(outcome: Outcome): Promise<number> {
  let length = 0;
  for (const piece of jsonPieces(outcome)) length += await setImmediate(piece.toString().length);
  return length;
}

function fits(outcome: Outcome): boolean {
  return lengthWithin(outcome, MOST_CHARACTERS) <= MOST_CHARACTERS;
}

/** As much of an outcome as one result holds beside these fields and notes, and the parts that are left. */
function cut(outcome: Outcome, fields: object, ...notes: (string | false)[]): [Outcome, Part[]] {
  const note = notes.filter(Boolean).join(" ");
  const room = MOST_CHARACTERS - MARGIN_CHARACTERS - JSON.stringify({ ...fields, note }).length;
  const [page, parts] = firstPage({ ...outcome }, room);
  return [{ ...page, ...fields, note: `${page.note ?? ""} ${note}`.trim() } as Outcome, parts];
}

function* pagesOf(parts: Part[], id: string, path: string): Generator<object> {
  const pages = laterPages(parts, MOST_CHARACTERS - MARGIN_CHARACTERS - path.length);
  let current = pages.next();
  for (let number = 2; !current.done && number <= MOST_PAGES; number++) {
    const following = pages.next();
    const onward =
      number < MOST_PAGES
        ? { next_page: number + 1, note: readOn(id, number + 1) }
        : { note: `The rest is only in ${path}.` };
    yield { ...current.value, ...(!following.done && onward) };
    current = following;
  }
}

function readOn(id: string, page: number): string {
  return `To read on, call get_result with ${JSON.stringify({ result_id: id, page })}.`;
}
