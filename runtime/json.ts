export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

export function own<Value>(object: Record<string, Value> | undefined, key: string): Value | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

/** The value that the text holds, or undefined when it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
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
  const keys = path.split(".");
  const key = keys.pop() ?? "";
  const holders = keys.reduce(
    (found: JsonObject[], step) => found.flatMap((holder) => holder[step]).filter(isObject),
    [root].flat().filter(isObject),
  );
  return holders.filter((holder) => holder[key] != null).map((holder) => ({ holder, key }));
}

export function valuesAt(root: unknown, path: string): unknown[] {
  return slotsAt(root, path).flatMap(({ holder, key }) => holder[key]);
}
