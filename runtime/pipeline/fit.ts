import { join } from "node:path";
import { isObject, mapValues } from "../core/json.js";
import { clip, messageOf, type Outcome } from "../core/outcome.js";
import { withoutVectors } from "../core/vectors.js";
import { unguessable } from "../files/outputs.js";
import { resultsFolder, saveResult } from "../files/results.js";
import type { Call } from "./services.js";

/** Hosts cut or refuse text much past this. */
export const MOST_CHARACTERS = 24_000;
const PREVIEW_CHARACTERS = 4000;
/** Left free for the fields that join an outcome after it is fitted. */
const MARGIN_CHARACTERS = 500;
const PREVIEW_ITEMS = 32;

/** Saves an answer whole and returns a preview, if it is too long for a model or holds vectors. */
export async function fitToContext(
  outcome: Outcome,
  hasVectors: boolean,
  { settings, takesAnyLength }: Call,
): Promise<Outcome> {
  const whole = JSON.stringify(outcome);
  if (!hasVectors && whole.length <= MOST_CHARACTERS) return outcome;
  const lean = hasVectors ? { ...outcome, data: withoutVectors(outcome.data) } : outcome;
  const leanText = hasVectors ? JSON.stringify(lean) : whole;
  if (leanText === whole && whole.length <= MOST_CHARACTERS) return outcome;

  const shown = leanText.length <= MOST_CHARACTERS - PREVIEW_CHARACTERS ? lean : preview(lean);
  const id = `data-${unguessable()}`;
  try {
    const { uri } = await saveResult(id, whole, settings);
    const saved_path = join(resultsFolder(settings), `${id}.json`);
    const note = `Shortened. get_result reads all ${whole.length} characters.`;
    return withNote({ ...shown, result_id: id, saved_path, uri }, note);
  } catch (error) {
    if (takesAnyLength || fits(outcome)) return withNote(outcome, messageOf(error));
    const missing =
      leanText === whole ? "What stood at each … is" : "The vectors, and what stood at each …, are";
    const note = `Incomplete: the answer had ${whole.length} characters. ${missing} lost. ${messageOf(error)}`;
    return longestThatFits(withNote(lean, note)) ?? withNote(shown, note);
  }
}

function withNote(outcome: Outcome, note: string): Outcome {
  return { ...outcome, note: `${outcome.note ?? ""} ${note}`.trim() };
}

function fits(outcome: Outcome): boolean {
  return JSON.stringify(outcome).length <= MOST_CHARACTERS - MARGIN_CHARACTERS;
}

/** As much of an answer as one result holds: with shorter lists or shorter strings, whichever keeps more. */
function longestThatFits(outcome: Outcome): Outcome | undefined {
  const withShorterLists = (items: number): Outcome => shortened(outcome, MOST_CHARACTERS, items);
  const withShorterStrings = (characters: number): Outcome => shortened(outcome, characters, PREVIEW_ITEMS);
  return [withShorterLists, withShorterStrings]
    .map((cutTo) => {
      let size = 0;
      for (let step = 2 ** 14; step >= 1; step /= 2) if (fits(cutTo(size + step))) size += step;
      return { ...cutTo(size), note: outcome.note };
    })
    .filter(fits)
    .sort((one, other) => JSON.stringify(other).length - JSON.stringify(one).length)[0];
}

/** The same structure with fewer items and shorter strings, so that it is still JSON and shows its shape. */
function preview(outcome: Outcome): Outcome {
  // First try cutting only the lists, such as a transcript's segments, so that its text stays whole.
  const wholeText = shortened(outcome, MOST_CHARACTERS, 4);
  if (JSON.stringify(wholeText).length <= MOST_CHARACTERS - PREVIEW_CHARACTERS) return wholeText;
  for (let characters = 3000, items = PREVIEW_ITEMS; items >= 1; characters /= 2, items /= 2) {
    const shorter = shortened(outcome, Math.ceil(characters), items);
    if (JSON.stringify(shorter).length <= PREVIEW_CHARACTERS) return shorter;
  }
  const { status_code } = outcome;
  if (outcome.ok) return { ok: true, status_code };
  if (outcome.ok === undefined) return { ...outcome, data: undefined };
  return { ok: false, status_code, error: clip(outcome.error, PREVIEW_CHARACTERS), next: outcome.next };
}

function shortened(outcome: Outcome, characters: number, items: number): Outcome {
  return { ...outcome, ...mapValues({ ...outcome }, (value) => shorten(value, characters, items)) };
}

function shorten(value: unknown, characters: number, items: number, depth = 1): unknown {
  if (typeof value === "string") return clip(value, characters);
  if (Array.isArray(value)) {
    const kept = value.slice(0, items).map((item) => shorten(item, characters, items, depth));
    return value.length > items ? [...kept, `… ${value.length - items} more`] : kept;
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value);
  // More fields are kept than list items, since each field says something new, but fewer at each level.
  const most = Math.floor((4 * items) / depth);
  const kept = entries
    .slice(0, most)
    .map(([key, inner]) => [key, shorten(inner, characters, items, depth + 1)]);
  return Object.fromEntries(entries.length > most ? [...kept, ["…", `${entries.length - most} more`]] : kept);
}
