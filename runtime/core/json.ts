export type JsonObject = Record<string, unknown>;

/**
 * Holds a value that was read from LocalAI and is only being sent back as it was. Policy judges what a
 * call changes, so it does not look inside: the field is private, and only the request's body unwraps it.
 */
export class Unchanged {
  readonly #value: unknown;

  constructor(value: unknown) {
    this.#value = value;
  }

  unwrap(): unknown {
    return this.#value;
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** A property of the object itself, so that a key such as `constructor` finds nothing. */
export function own<Value>(object: Record<string, Value> | undefined, key: string): Value | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

const MAY_HOLD_LONG_INTEGER = /[:,[]\s*-?\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Whether these digits are a whole number that JavaScript would round, such as a 19-digit seed. */
export function isLongInteger(digits: string): boolean {
  return /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits));
}

/** JSON text with each long integer in quotes, so that parsing keeps its digits. */
export function withLongIntegersAsText(json: string): string {
  if (!MAY_HOLD_LONG_INTEGER.test(json)) return json;
  // Only valid JSON is scanned: on a text full of unclosed quotes the scan would take quadratic time.
  JSON.parse(json);
  return json.replace(STRING_OR_NUMBER, (token) => (isLongInteger(token) ? `"${token}"` : token));
}

/** The value that the text holds, or undefined when it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(withLongIntegersAsText(text));
  } catch {
    return undefined;
  }
}

export interface Slot {
  holder: JsonObject;
  key: string;
}

/** Every place that a dotted path names. Arrays on the way are entered: `messages.role` is each role. */
export function slotsAt(root: unknown, path: string): Slot[] {
  const slots: Slot[] = [];
  const keys = path.split(".");
  const visit = (holder: unknown, depth: number): void => {
    const key = keys[depth] ?? "";
    if (Array.isArray(holder)) for (const item of holder) visit(item, depth);
    else if (!isObject(holder) || holder[key] == null) return;
    else if (depth === keys.length - 1) slots.push({ holder, key });
    else visit(holder[key], depth + 1);
  };
  visit(root, 0);
  return slots;
}

/** The values at a path, with a list's items in place of the list. */
export function valuesAt(root: unknown, path: string): unknown[] {
  const values: unknown[] = [];
  for (const { holder, key } of slotsAt(root, path)) {
    const value = holder[key];
    if (Array.isArray(value)) for (const item of value) values.push(item);
    else values.push(value);
  }
  return values;
}

/** A copy of `root` with this value at a dotted path. Objects that the path lacks are added. */
export function withValueAt(root: JsonObject, path: string, value: unknown): JsonObject {
  const [key = "", ...rest] = path.split(".");
  const inner = root[key];
  return {
    ...root,
    [key]: rest.length > 0 ? withValueAt(isObject(inner) ? inner : {}, rest.join("."), value) : value,
  };
}

/** A copy of `root` with a new value at each place that the path names. What is off the path is shared. */
export async function replaceAt<Root>(
  root: Root,
  path: string,
  replace: (value: unknown) => Promise<unknown>,
): Promise<Root> {
  const visit = async (holder: unknown, [key = "", ...rest]: string[]): Promise<unknown> => {
    if (Array.isArray(holder)) return Promise.all(holder.map((item) => visit(item, [key, ...rest])));
    if (!isObject(holder) || holder[key] == null) return holder;
    return { ...holder, [key]: await (rest.length > 0 ? visit(holder[key], rest) : replace(holder[key])) };
  };
  return (await visit(root, path.split("."))) as Root;
}

/** Drops null, empty text and empty containers, which Go writes for every field that is not set. */
export function withoutEmpty(value: unknown): unknown {
  if (Array.isArray(value))
    return value.length > 0 ? value.map((item) => withoutEmpty(item) ?? item) : undefined;
  if (!isObject(value)) return value === "" || value === null ? undefined : value;
  const entries = Object.entries(mapValues(value, withoutEmpty)).filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
