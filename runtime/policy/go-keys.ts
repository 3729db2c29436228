import { isObject } from "../core/json.js";

/** Go matches JSON keys under Unicode case folding, so to LocalAI `DST` and `dſt` are both `dst`. */
export function folded(key: string): string {
  return key.toUpperCase().toLowerCase();
}

/** The values that LocalAI would read at a dotted path, however the keys are spelt. */
export function looseValuesAt(root: unknown, path: string): unknown[] {
  const found: unknown[] = [];
  const names = path.split(".");
  const visit = (value: unknown, depth: number): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, depth);
    else if (depth === names.length) found.push(value ?? "");
    else if (isObject(value)) {
      for (const key in value) if (folded(key) === names[depth]) visit(value[key], depth + 1);
    }
  };
  visit(root, 0);
  return found;
}
