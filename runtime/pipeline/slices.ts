import { setImmediate } from "node:timers/promises";
import { isObject, type JsonObject, mapValues } from "../core/json.js";
import { leastLength } from "../core/json-writer.js";

/** Masking this much takes a few milliseconds. */
const SLICE_CHARACTERS = 32 * 1024;
const MOST_DEPTH = 4;

/**
 * What `mask(value)` gives, with other calls served in between. Long lists of rows are masked a few rows at a
 * time, each time inside the fields that lead to them, since where a value sits decides whether it is a secret.
 */
export async function maskInSlices<Value>(value: Value, mask: (value: Value) => Value): Promise<Value> {
  if (!isLong(value)) return mask(value);
  const lists: { path: string[]; rows: unknown[] }[] = [];
  const withoutRows = (inner: unknown, path: string[]): unknown => {
    if (path.length > MOST_DEPTH || !isLong(inner)) return inner;
    if (isObject(inner)) return mapValues(inner, (field, key) => withoutRows(field, [...path, key]));
    // A list of texts stays whole, since one of them can say what the next is.
    if (!Array.isArray(inner) || inner.some((row) => typeof row !== "object")) return inner;
    lists.push({ path, rows: inner });
    return [];
  };
  const frame = withoutRows(value, []);
  const masked = mask(frame as Value);
  for (const { path, rows } of lists) {
    const target = listAt(masked, path);
    const around = surroundings(frame, path);
    for (const slice of target ? slicesOf(rows) : []) {
      for (const row of listAt(mask(around(slice) as Value), path) ?? []) target?.push(row);
      await setImmediate();
    }
  }
  return masked;
}

function isLong(value: unknown): boolean {
  return leastLength(value, SLICE_CHARACTERS) > SLICE_CHARACTERS;
}

/** Undefined if the list, or something that holds it, was hidden whole. */
function listAt(root: unknown, path: string[]): unknown[] | undefined {
  const found = path.reduce((holder, key) => (isObject(holder) ? holder[key] : undefined), root);
  return Array.isArray(found) ? found : undefined;
}

/** Puts rows at a path, beside every field on the way. Long fields keep only their names. */
function surroundings(holder: unknown, [key, ...rest]: string[]): (rows: unknown[]) => unknown {
  if (key === undefined) return (rows) => rows;
  const beside = mapValues(holder as JsonObject, (field) => (isLong(field) ? null : field));
  const inner = surroundings((holder as JsonObject)[key], rest);
  return (rows) => ({ ...beside, [key]: inner(rows) });
}

function* slicesOf(rows: unknown[]): Generator<unknown[]> {
  for (let from = 0, to = 0; from < rows.length; from = to) {
    for (let length = 0; to < rows.length && length < SLICE_CHARACTERS; to++) {
      length += leastLength(rows[to], SLICE_CHARACTERS) + 1;
    }
    yield rows.slice(from, to);
  }
}
