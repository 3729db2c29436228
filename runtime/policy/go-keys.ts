import { isObject } from "../json.js";

/** Go matches JSON keys under Unicode case folding, so to LocalAI `DST` and `dſt` are both `dst`. */
export function folded(key: string): string {
  return key.toUpperCase().toLowerCase();
}

/** The values that LocalAI would read at a dotted path, however the keys are spelt. */
export function looseValuesAt(root: unknown, path: string): unknown[] {
  const step = (values: unknown[], name: string): unknown[] =>
    values
      .filter(isObject)
      .flatMap((holder) => Object.entries(holder).filter(([key]) => folded(key) === name))
      .flatMap(([, value]) => value ?? []);
  return path.split(".").reduce(step, [root]);
}
