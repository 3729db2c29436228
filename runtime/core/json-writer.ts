// Measures and writes JSON of any size without ever holding all of its text.

import { isObject } from "./json.js";
import type { Media } from "./media.js";

const PIECE_CHARACTERS = 64 * 1024;
const NUMBERS_A_PIECE = 8192;

/** Takes the place of a value in a JSON body. The file holds the value's JSON, and is sent as it is. */
export class JsonFile {
  readonly media: Media;

  constructor(media: Media) {
    this.media = media;
  }
}

/** A quick count that is never over the length of a value's JSON. It stops soon after passing `enough`. */
export function leastLength(value: unknown, enough: number): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return value === undefined ? 0 : 1;
  let length = 1;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    if (length > enough) break;
    if (inner !== undefined) length += leastLength(inner, enough - length) + 1;
  }
  return length;
}

/** The length of a value's JSON, or Infinity if that is over `most`. */
export function lengthWithin(value: unknown, most: number): number {
  const length = leastLength(value, most) > most ? most + 1 : (JSON.stringify(value) ?? "null").length;
  return length > most ? Number.POSITIVE_INFINITY : length;
}

/** The text of `JSON.stringify(value)`, in pieces of a size that suits one write to a file. */
export function* jsonPieces(value: unknown, characters = PIECE_CHARACTERS): Generator<Buffer> {
  let text = "";
  for (const part of partsOf(value, characters)) {
    text += part;
    if (text.length < characters) continue;
    yield Buffer.from(text);
    text = "";
  }
  yield Buffer.from(text);
}

function* partsOf(value: unknown, characters: number): Generator<string> {
  const inside = (part: unknown): string => JSON.stringify(part).slice(1, -1);
  if (leastLength(value, characters) <= characters) yield JSON.stringify(value) ?? "null";
  else if (typeof value === "string") {
    yield '"';
    for (let rest = value; rest; ) {
      const start = startOf(rest, characters);
      yield inside(start);
      rest = rest.slice(start.length);
    }
    yield '"';
  } else if (Array.isArray(value)) {
    const step = value.every((item) => typeof item === "number") ? NUMBERS_A_PIECE : 1;
    yield "[";
    for (let at = 0; at < value.length; at += step) {
      if (at > 0) yield ",";
      yield* step > 1 ? [inside(value.slice(at, at + step))] : partsOf(value[at], characters);
    }
    yield "]";
  } else if (isObject(value)) {
    yield "{";
    for (const [index, key] of Object.keys(value)
      .filter((name) => value[name] !== undefined)
      .entries()) {
      yield `${index > 0 ? "," : ""}${JSON.stringify(key)}:`;
      yield* partsOf(value[key], characters);
    }
    yield "}";
  }
}

/** The first characters of a text, and one more if the cut would fall inside an emoji. */
export function startOf(text: string, characters: number): string {
  return text.slice(0, (text.codePointAt(characters - 1) ?? 0) > 0xffff ? characters + 1 : characters);
}
