import type { JsonObject } from "../../core/json.js";

/** Builds, event by event, the answer that the request would have had without streaming. */
export interface Folder {
  /** Says whether the event was folded in. */
  add(event: JsonObject): boolean;
  /** Whether the stream's own last word has come. Throws when that word was a failure. */
  finished(sawDone: boolean): boolean;
  /** The answer so far. */
  answer(): unknown;
}

export function append(target: JsonObject, field: string, piece: unknown): void {
  if (typeof piece === "string" && piece) target[field] = `${target[field] ?? ""}${piece}`;
}

/** The entry at an index that the stream gave. A map, since the index could be anything. */
export function entryAt<Entry>(entries: Map<unknown, Entry>, index: unknown, create: () => Entry): Entry {
  const entry = entries.get(index ?? 0) ?? create();
  entries.set(index ?? 0, entry);
  return entry;
}
