import type { JsonObject } from "../../runtime/core/json.js";

export function append(target: JsonObject, field: string, piece: unknown): void {
  if (typeof piece === "string" && piece) target[field] = `${target[field] ?? ""}${piece}`;
}

/** The entry at an index that the stream gave. A map, because an array would grow to fit any index. */
export function entryAt<Entry>(entries: Map<unknown, Entry>, index: unknown, create: () => Entry): Entry {
  const entry = entries.get(index ?? 0) ?? create();
  entries.set(index ?? 0, entry);
  return entry;
}
