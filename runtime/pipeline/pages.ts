// Cuts a long answer into pages that a model can use: text as text, and lists at whole rows. The first page
// keeps the answer's shape. Each later page holds more of one part that was cut, and names it in `at`.

import { isObject, type JsonObject } from "../core/json.js";
import { lengthWithin, startOf } from "../core/json-writer.js";

/** Kept free at each level for the mark that shows a cut. */
const MARK_CHARACTERS = 30;
/** An object with more fields than this is a table, whose order is kept. */
const MOST_SORTED_FIELDS = 64;

/** A text, a list or an object's fields, from the character or item `from` on. */
export interface Part {
  at: string[];
  value: unknown;
  from: number;
}

export interface Page {
  at: string;
  /** The index of the first item, in a list. */
  from?: number;
  text?: string;
  data?: unknown;
}

/** As much of a value as fits in `room` characters of JSON, and the parts that are left, in reading order. */
export function firstPage(value: JsonObject, room: number): [JsonObject, Part[]] {
  const left: Part[] = [];
  return [take({ at: [], value, from: 0 }, room, left) as JsonObject, left];
}

export function* laterPages(parts: Part[], room: number): Generator<Page> {
  for (let [part, ...rest] = parts; part; [part, ...rest] = rest) {
    const at = part.at.join(".");
    const left: Part[] = [];
    const content = take(part, room - JSON.stringify(at).length, left);
    yield typeof content === "string"
      ? { at, text: content }
      : { at, ...(Array.isArray(content) && { from: part.from }), data: content };
    rest = [...left, ...rest];
  }
}

function take(part: Part, room: number, left: Part[]): unknown {
  const { value } = part;
  if (typeof value === "string") return takeText(part, value, room, left);
  if (Array.isArray(value)) return takeItems(part, value, (index) => String(index), room, left);
  if (!isObject(value)) return value;
  const keys = readingOrder(value, room);
  const taken = takeItems(
    part,
    keys.map((key) => value[key]),
    (index) => keys[index] ?? "",
    room,
    left,
  );
  const fields = new Map(taken.map((inner, index) => [keys[part.from + index], inner]));
  const shown = Object.keys(value).filter((key) => fields.has(key));
  // The fields that are left become an object of their own, since their order depends on the room.
  const last = left.at(-1);
  if (last?.value === value) {
    left[left.length - 1] = { at: part.at, value: pick(value, keys.slice(last.from)), from: 0 };
  }
  return Object.fromEntries(shown.map((key) => [key, fields.get(key)]));
}

function takeText(part: Part, text: string, room: number, left: Part[]): string {
  const rest = text.slice(part.from);
  let length = 1;
  // Escapes make a text longer, so the most that fits is found by halving.
  for (let step = 2 ** 14; step >= 1; step /= 2) {
    if (lengthWithin(startOf(rest, length + step), room) <= room) length += step;
  }
  const taken = startOf(rest, length);
  if (taken.length < rest.length) left.push({ ...part, from: part.from + taken.length });
  return taken;
}

function takeItems(
  part: Part,
  items: unknown[],
  nameOf: (index: number) => string,
  room: number,
  left: Part[],
): unknown[] {
  const taken: unknown[] = [];
  let free = room - MARK_CHARACTERS;
  let index = part.from;
  for (; index < items.length; index++) {
    const label = Array.isArray(part.value) ? 1 : JSON.stringify(nameOf(index)).length + 2;
    const length = lengthWithin(items[index], room);
    if (label + length <= free) {
      taken.push(items[index]);
      free -= label + length;
      continue;
    }
    // A small item waits for the next page. A large one starts here, so that this page is full.
    if (taken.length === 0 || (length > room / 4 && free - label > room / 20)) {
      taken.push(
        takeMarked({ at: [...part.at, nameOf(index)], value: items[index], from: 0 }, free - label, left),
      );
      index++;
    }
    break;
  }
  if (index < items.length) left.push({ ...part, from: index });
  return taken;
}

/** A part inside a page ends in a mark if it was cut. */
function takeMarked(part: Part, room: number, left: Part[]): unknown {
  const taken = take(part, room, left);
  const rest = left.at(-1);
  if (rest?.at !== part.at) return taken;
  if (typeof taken === "string") return `${taken}…`;
  if (Array.isArray(taken)) return [...taken, `… ${(part.value as unknown[]).length - rest.from} more`];
  return { ...(taken as JsonObject), "…": `${Object.keys(rest.value as JsonObject).length} more` };
}

/** Short fields first, then long texts, then long lists. So a transcript's text comes before its segments. */
function readingOrder(object: JsonObject, room: number): string[] {
  const keys = Object.keys(object).filter((key) => object[key] !== undefined);
  if (keys.length > MOST_SORTED_FIELDS) return keys;
  const weigh = (value: unknown): number =>
    typeof value === "string" ? value.length : Math.min(lengthWithin(value, room), Number.MAX_SAFE_INTEGER);
  const weighed = keys.map((key) => ({ key, weight: weigh(object[key]) }));
  return weighed.sort((one, other) => one.weight - other.weight).map(({ key }) => key);
}

function pick(object: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(keys.map((key) => [key, object[key]]));
}
