import { join } from "node:path";
import { isObject, mapValues } from "../core/json.js";
import { messageOf, type Outcome } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { withoutVectors } from "../core/vectors.js";
import { unguessable } from "../files/outputs.js";
import { resultsFolder, saveResult } from "../files/results.js";

/** Hosts cut or refuse text much past this. */
export const MOST_CHARACTERS = 24_000;
const PREVIEW_CHARACTERS = 4000;

/** Saves an answer whole and returns a preview, if it is too long for a model or holds vectors. */
export async function fitToContext(
  outcome: Outcome,
  hasVectors: boolean,
  settings: Settings,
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
    return { ...shown, result_id: id, saved_path, uri, note: [outcome.note, note].join(" ").trim() };
  } catch (error) {
    return { ...shown, ok: false, error: `Only a preview of the answer is left. ${messageOf(error)}` };
  }
}

/** The same structure with fewer items and shorter strings, so that it is still JSON and shows its shape. */
function preview(outcome: Outcome): Outcome {
  const shortened = (characters: number, items: number): Outcome => ({
    ...outcome,
    ...mapValues({ ...outcome }, (value) => shorten(value, characters, items)),
  });
  // First try cutting only the lists, such as a transcript's segments, so that its text stays whole.
  const wholeText = shortened(MOST_CHARACTERS, 4);
  if (JSON.stringify(wholeText).length <= MOST_CHARACTERS - PREVIEW_CHARACTERS) return wholeText;
  for (let characters = 3000, items = 32; items >= 1; characters /= 2, items /= 2) {
    const shorter = shortened(Math.ceil(characters), items);
    if (JSON.stringify(shorter).length <= PREVIEW_CHARACTERS) return shorter;
  }
  const { status_code } = outcome;
  if (outcome.ok) return { ok: true, status_code };
  if (outcome.ok === undefined) return { ...outcome, data: undefined };
  return { ok: false, status_code, error: clip(outcome.error, PREVIEW_CHARACTERS), next: outcome.next };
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

export function clip(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters).replace(/\p{Cs}$/u, "")}…` : text;
}
