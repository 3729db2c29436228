// LocalAI's default engine numbers a collection's passages, and after a restart it goes on from their count.
// If any were ever deleted, it then gives out ids that are in use, and each new passage erases an old one.
// The entries' files survive. So we watch the ids, and when they go back we index those entries again.
// What another client has added since our last upload has ids that we never saw, and is not protected.

import { searchCollection } from "../../generated/operations/search_collection.js";
import type { Context } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import { deleteEntries, type Entry, fileOf, keysIn, nameIn, readEntry } from "./entries.js";
import { collectionRecord, type EntryRecord, entryRecord } from "./records.js";

/** The size of LocalAI's passages, unless the operator has changed it. */
const PASSAGE_BYTES = 400;
/** Enough to find an entry among a few that start with the same words. */
const SEARCHED = 20;

/** Only a search shows an id, so this searches for the entry's first passage. Undefined if it is not found. */
export async function firstIdOf(
  collection: string,
  entry: Entry,
  context: Context,
): Promise<number | undefined> {
  const words = Buffer.from(
    entry.text
      .slice(0, 10 * PASSAGE_BYTES)
      .trim()
      .replaceAll(/\s+/g, " "),
  );
  const end = words.length > PASSAGE_BYTES ? words.lastIndexOf(" ", PASSAGE_BYTES) : words.length;
  const query = words.toString("utf8", 0, end > 0 ? end : PASSAGE_BYTES);
  const search = (most: number): Promise<unknown> =>
    context.lookUp(searchCollection, { name: collection, request: { query, max_results: most } });
  // LocalAI refuses to look for more passages than the collection has.
  const found = await search(SEARCHED)
    .catch(() => search(Math.min(entry.passages, SEARCHED)))
    .catch(() => undefined);
  const own = valuesAt(found, "results").filter(
    (result) => valuesAt(result, "metadata.source")[0] === entry.key,
  );
  const id = Math.min(...valuesAt(own, "id").map(Number));
  return Number.isFinite(id) ? id : undefined;
}

/** Call after each upload, in the collection's turn. Gives the number of entries that were indexed again. */
export async function undoReusedIds(
  collection: string,
  added: EntryRecord,
  add: (file: Media) => Promise<EntryRecord>,
  context: Context,
): Promise<number> {
  if (added.first_id === undefined) return 0;
  const counter = collectionRecord(collection, context);
  const { last_id: highest = 0, reindex_from: unfinished = Infinity } = (await counter.read()) ?? {};
  const from = Math.min(unfinished, added.first_id <= highest ? added.first_id : Infinity);
  let lastId = added.first_id + added.passages - 1;
  let count = 0;
  if (from < Infinity) {
    await counter.write({ last_id: highest, reindex_from: from });
    const others = (await keysIn(collection, context)).filter(
      (key) => key !== added.key && /\.(txt|md|pdf)$/.test(key),
    );
    for (const key of await endangered(collection, others, from, context)) {
      context.progress(`Indexing ${nameIn(key)} again, after LocalAI's restart`);
      lastId += await indexAgain(collection, key, add, context);
      count++;
    }
  }
  await counter.write({ last_id: lastId });
  return count;
}

/** The entries that have ids from `from` on. Those that we have no record of are looked up, once. */
async function endangered(
  collection: string,
  keys: string[],
  from: number,
  context: Context,
): Promise<string[]> {
  const found: string[] = [];
  for (const key of keys) {
    const stored = entryRecord(collection, nameIn(key), context);
    const record = await stored.read();
    if (record?.key === key && record.first_id !== undefined) {
      if (record.first_id + record.passages > from) found.push(key);
      continue;
    }
    const entry = await readEntry(collection, key, context);
    if (!entry?.text.trim()) continue;
    const firstId = await firstIdOf(collection, entry, context);
    // One that ends just before `from` may have lost its end already.
    if (firstId === undefined || firstId + entry.passages >= from) found.push(key);
    else if (!record || record.key === key) {
      await stored.write({ ...record, key, passages: entry.passages, first_id: firstId });
    }
  }
  return found;
}

/** Gives the number of ids that it took. */
async function indexAgain(
  collection: string,
  key: string,
  add: (file: Media) => Promise<EntryRecord>,
  context: Context,
): Promise<number> {
  const entry = await readEntry(collection, key, context);
  if (!entry) return 0;
  const copy = await add(await fileOf(collection, entry, context));
  await deleteEntries(collection, [key], context.uninterrupted());
  const stored = entryRecord(collection, nameIn(key), context);
  const record = await stored.read();
  if (!record || record.key === key) await stored.write({ ...record, ...copy });
  return copy.passages;
}
