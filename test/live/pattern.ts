import { inspect } from "node:util";
import { isObject, mapValues } from "../../runtime/core/json.js";
import type { Known } from "./step.js";

const VARIABLE = /\$([a-z0-9_]+)/g;

export function variablesIn(value: unknown): string[] {
  return [...JSON.stringify(value).matchAll(VARIABLE)].map(([, name = ""]) => name);
}

/** Puts known values in place of each `$name`. One that stands alone keeps its type. */
export function fill<Value>(value: Value, known: Known): Value {
  if (typeof value === "string") {
    if (/^\$\w+$/.test(value)) return known[value.slice(1)] as Value;
    return value.replaceAll(VARIABLE, (_, name) => String(known[name])) as Value;
  }
  if (Array.isArray(value)) return value.map((item) => fill(item, known)) as Value;
  if (!isObject(value) || value instanceof RegExp) return value;
  return mapValues(value, (inner) => fill(inner, known)) as Value;
}

/**
 * Says where a value departs from a pattern. An object may have more fields than its pattern, and a list
 * more items, in any order, unless the pattern is empty. Functions and regular expressions are tests.
 */
export function mismatch(value: unknown, pattern: unknown, path = "result"): string | undefined {
  if (isObject(pattern) && !(pattern instanceof RegExp) && isObject(value)) {
    return Object.keys(pattern)
      .map((key) => mismatch(value[key], pattern[key], `${path}.${key}`))
      .find(Boolean);
  }
  if (fits(value, pattern)) return undefined;
  const [got, wanted] = [value, pattern].map((one) => inspect(one, { depth: 4, breakLength: Infinity }));
  return `${path} should match ${wanted} but is ${got?.slice(0, 400)}`;
}

function fits(value: unknown, pattern: unknown): boolean {
  if (typeof pattern === "function") return pattern(value);
  if (pattern instanceof RegExp) return typeof value === "string" && pattern.test(value);
  if (!Array.isArray(pattern) || !Array.isArray(value)) return value === pattern;
  if (pattern.length === 0) return value.length === 0;
  return pattern.every((wanted) => value.some((item) => !mismatch(item, wanted)));
}
