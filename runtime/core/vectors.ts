import { isObject, mapValues } from "./json.js";

const LONGEST_SHOWN = 16;
const PREVIEW_VALUES = 4;
/** Go writes a list of bytes, such as the colours of a point cloud, as base64. */
const PACKED_NUMBERS = /^[A-Za-z0-9+/]{1000}/;

function isVector(value: unknown): value is number[] {
  // Not `value[0]`: once that has seen other lists too, V8 boxes every number of each vector that it is given.
  return Array.isArray(value) && typeof Reflect.get(value, 0) === "number";
}

/** Every list of numbers in a value, in order. */
export function vectorsIn(value: unknown): number[][] {
  if (isVector(value)) return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(vectorsIn) : [];
}

/**
 * The value with each long vector, in numbers or base64, reduced to its size and first values, and each long
 * list of vectors to its first few. A value that holds none is given back itself.
 */
export function withoutVectors(value: unknown, key = ""): unknown {
  if (isVector(value)) {
    return value.length > LONGEST_SHOWN
      ? { length: value.length, first: value.slice(0, PREVIEW_VALUES) }
      : value;
  }
  if (typeof value === "string") {
    return key === "embedding" || PACKED_NUMBERS.test(value) ? { base64_characters: value.length } : value;
  }
  if (Array.isArray(value) && value.length > LONGEST_SHOWN && value.every(isOnlyVector)) {
    const first = value.slice(0, PREVIEW_VALUES).map((item) => withoutVectors(item));
    return [...first, `… ${value.length - PREVIEW_VALUES} more`];
  }
  if (!Array.isArray(value) && !isObject(value)) return value;
  const lean = Array.isArray(value)
    ? value.map((item) => withoutVectors(item))
    : mapValues(value, withoutVectors);
  const before = Object.values(value);
  return Object.values(lean).every((inner, index) => inner === before[index]) ? value : lean;
}

/** A vector, bare or as a row of an embeddings answer. */
function isOnlyVector(item: unknown): boolean {
  return isVector(item) || (isObject(item) && "embedding" in item && "index" in item);
}
