// What LocalAI holds in a collection. An entry's key is a random folder and then the entry's name. Given a
// key that it does not know, LocalAI takes the first entry of the same name, even to delete it.

import { readFile, rm } from "node:fs/promises";
import { listCollectionEntries } from "../../generated/operations/list_collection_entries.js";
import { uploadToCollection } from "../../generated/operations/upload_to_collection.js";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { Failure, failed } from "../../runtime/core/outcome.js";
import { step } from "../step.js";
import { PDF } from "./indexable.js";

type Address = { name: string; key: string };

const ESCAPED = { in: "path", slash: "escaped" } as const;
const byKey = { effect: "read", parameters: { name: ESCAPED, key: ESCAPED } } as const;

const getText = step<Address, { content: string; chunk_count: number }, "read">(listCollectionEntries, {
  ...byKey,
  path: "/api/agents/collections/{name}/entries/{key}",
});
const getFile = step<Address, unknown, "read">(listCollectionEntries, {
  ...byKey,
  path: "/api/agents/collections/{name}/entries-raw/{key}",
  list: undefined,
  answersJson: undefined,
});
const deleteByKey = step<{ name: string; request: { entry: string } }, unknown, "change">(
  uploadToCollection,
  {
    effect: "change",
    method: "DELETE",
    path: "/api/agents/collections/{name}/entry/delete",
    parameters: { name: ESCAPED, request: { in: "body" } },
  },
);

export interface Entry {
  key: string;
  text: string;
  /** How many passages of it a search can find. */
  passages: number;
}

export function nameIn(key: string): string {
  return key.slice(key.lastIndexOf("/") + 1);
}

/** Its answer grows with the collection, so it is asked only where a name is known to be taken. */
export async function keysIn(collection: string, context: Context): Promise<string[]> {
  return (await context.lookUp(listCollectionEntries, { name: collection }))?.entries ?? [];
}

/** Undefined if no entry has that key's name. One that LocalAI cannot read has no text and no passages. */
export async function readEntry(
  collection: string,
  key: string,
  context: Context,
): Promise<Entry | undefined> {
  try {
    const answer = await context.lookUp(getText, { name: collection, key });
    return { key, text: answer?.content ?? "", passages: answer?.chunk_count ?? 0 };
  } catch (error) {
    const { error: cause, status_code: status } = failed(error);
    if (cause.includes("entry not found")) return undefined;
    if (status === 404 || status === 500) return { key, text: "", passages: 0 };
    throw error;
  }
}

/** The file that an entry was made from. */
export async function fileOf(collection: string, { key, text }: Entry, context: Context): Promise<Media> {
  const name = nameIn(key);
  if (!name.endsWith(".pdf")) return Media.of(name, "text/plain", Buffer.from(text));
  // Bytes in an answer always go to the output folder, where this copy has no place.
  const copy = await context.run(getFile, { name: collection, key });
  if (!copy.saved_path) throw new Failure(copy.ok === false ? copy.error : `${copy.not_saved}`);
  const path = copy.saved_path;
  return Media.of(name, PDF, await readFile(path).finally(() => rm(path)));
}

export async function deleteEntries(collection: string, keys: string[], context: Context): Promise<void> {
  for (const entry of keys) {
    const outcome = await context.run(deleteByKey, { name: collection, request: { entry } });
    if (outcome.ok === false) throw new Failure(outcome.error, { status_code: outcome.status_code });
  }
}
