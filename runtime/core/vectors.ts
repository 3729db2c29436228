import { isObject, mapValues } from "./json.js";

const LONGEST_SHOWN = 16;
const PREVIEW_VALUES = 4;

function isVector(value: unknown): value is number[] {
  return Array.isArray(value) && typeof value[0] === "number";
}

/** Every list of numbers in a value, in order. */
export function vectorsIn(value: unknown): number[][] {
  if (isVector(value)) return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(vectorsIn) : [];
}

/** The value with each long vector, in numbers or base64, reduced to its size and first values. */
export function withoutVectors(value: unknown, key = ""): unknown {
  if (isVector(value)) {
    return value.length > LONGEST_SHOWN
      ? { length: value.length, first: value.slice(0, PREVIEW_VALUES) }
      : value;
  }
  if (key === "embedding" && typeof value === "string") return { base64_characters: value.length };
  if (Array.isArray(value)) return value.map((item) => withoutVectors(item));
  return isObject(value) ? mapValues(value, withoutVectors) : value;
}
