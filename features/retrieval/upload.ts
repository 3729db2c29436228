// LocalAI adds an entry for every upload, and keeps every version searchable. Here a file that is there
// already is skipped, and the old versions of a changed one go once the new one is indexed.

import {
  type Request,
  type Response,
  uploadToCollection,
} from "../../generated/operations/upload_to_collection.js";
import { type Context, type Hook, hook, type Next } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure, messageOf, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { inTurn } from "../turns.js";
import { addEntry, type Upload } from "./add-entry.js";
import { createIfMissing } from "./collection.js";
import { deleteEntries, type Entry, fileOf, keysIn, nameIn, readEntry } from "./entries.js";
import { type Indexable, PDF, readIndexable } from "./indexable.js";
import { type EntryRecord, entryRecord } from "./records.js";
import { undoReusedIds } from "./reused-ids.js";

/** An entry under the name of the file that is being uploaded. */
interface Version extends Entry {
  isSame: boolean;
}

export const indexAndReplaceEntry: Hook = hook(uploadToCollection, async (input, next, context) => {
  const document = await readIndexable(input, context);
  // LocalAI indexes one file of a collection at a time, so taking turns costs nothing.
  return inTurn(`collection ${input.name}`, context, async () => {
    const isNew = await createIfMissing(input.name, context);
    const outcome = await bringUpToDate(document, input, next, context);
    return withNotes(outcome, isNew && `The collection "${input.name}" was created.`);
  });
});

async function bringUpToDate(
  document: Indexable,
  input: Request,
  next: Next<Request, Response>,
  context: Context,
): Promise<Outcome> {
  const { name: collection } = input;
  const { file, digest, source } = document;
  const stored = entryRecord(collection, file.name, context);
  const record = await stored.read();
  const versions = await versionsOf(document, record, collection, context);
  const [only] = versions.length === 1 ? versions : [];
  const known = only?.key === record?.key ? record : undefined;
  if (only?.isSame && only.passages >= (known?.passages ?? 1)) {
    if (known?.digest !== digest)
      await stored.write({ ...known, key: only.key, passages: only.passages, digest });
    return { ok: true, unchanged: true, data: { filename: file.name, key: only.key } };
  }

  const old = only ? `the entry "${file.name}"` : `all ${versions.length} entries "${file.name}"`;
  const isOwn = (key: string): boolean =>
    source !== undefined && source === record?.source && key === record.key;
  if (versions.some(({ key, isSame }) => !isSame && !isOwn(key))) {
    context.requireConsent(`replace ${old} in "${collection}" (another entry_name keeps both)`, input);
  }

  const upload: Upload = (media) => next({ ...input, file: context.referTo(media) });
  const oldKeys = versions.map(({ key }) => key);
  const { outcome, added } = await addEntry(file, upload, oldKeys, collection, context);
  await deleteEntries(collection, oldKeys, context.uninterrupted()).catch((error: unknown) => {
    throw new Failure(
      `"${file.name}" was indexed, but an older version is still searchable. ${messageOf(error)}`,
      {
        next: "Uploading it again replaces every version.",
      },
    );
  });
  await stored.write({ ...added, digest, source });

  const addCopy = async (copy: Media): Promise<EntryRecord> =>
    (await addEntry(copy, upload, await keysIn(collection, context), collection, context)).added;
  const again = await undoReusedIds(collection, added, addCopy, context).catch((error: unknown) => {
    throw new Failure(
      `"${file.name}" was indexed, but LocalAI erased passages of other entries to do so, and they could not be indexed again. ${messageOf(error)}`,
      {
        next: "The next upload to this collection tries again.",
      },
    );
  });
  return withNotes(
    outcome,
    versions.length > 0 && `This replaced ${old}.`,
    again > 0 &&
      `LocalAI has restarted, so ${again} other entries were indexed again to keep them searchable.`,
  );
}

/** A new file and an unchanged one each take one look-up. Only the rest need the list of all entries. */
async function versionsOf(
  { file, digest }: Indexable,
  record: EntryRecord | undefined,
  collection: string,
  context: Context,
): Promise<Version[]> {
  const read = async (key: string): Promise<Version[]> => {
    const entry = await readEntry(collection, key, context);
    return entry ? [{ ...entry, isSame: await holds(entry, file, collection, context) }] : [];
  };
  const [first] = await read(record?.key ?? `any/${file.name}`);
  if (!first) return [];
  if (first.isSame && record?.digest === digest && first.passages >= record.passages) return [first];
  const keys = (await keysIn(collection, context)).filter((key) => nameIn(key) === file.name);
  return (await Promise.all(keys.map(read))).flat();
}

async function holds(entry: Entry, file: Media, collection: string, context: Context): Promise<boolean> {
  const bytes = await file.bytes();
  if (file.mimeType === PDF) return bytes.equals(await (await fileOf(collection, entry, context)).bytes());
  // Something else may have uploaded the same text with its byte-order mark and line ends.
  return entry.text.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n") === bytes.toString();
}
