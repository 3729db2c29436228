import { isObject } from "../json.js";

/** Go matches JSON keys under Unicode case folding, so to LocalAI `DST` and `dſt` are both `dst`. */
export function folded(key: string): string {
  return key.toUpperCase().toLowerCase();
}

/** The values that LocalAI would read at a dotted path, however the keys are spelt. */
export function looseValuesAt(root: unknown, path: string): unknown[] {
  let values = [root];
  for (const name of path.split(".")) {
    const found: unknown[] = [];
    for (const holder of values.filter(isObject)) {
      for (const key in holder) if (folded(key) === name) found.push(holder[key] ?? []);
    }
    if (found.length === 0) return found;
    values = found.flat();
  }
  return values;
}
