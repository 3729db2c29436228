import type { Response } from "../../generated/operations/upload_to_collection.js";
import type { Context } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { type Failed, Failure, failed, type Outcome } from "../../runtime/core/outcome.js";
import { textOf } from "../documents/read.js";
import { deleteEntries, keysIn, nameIn, readEntry } from "./entries.js";
import { PDF } from "./indexable.js";
import type { EntryRecord } from "./records.js";
import { firstIdOf } from "./reused-ids.js";

export type Upload = (file: Media) => Promise<Outcome<Response>>;

/** Uploads a file and makes sure that it can be found. If it cannot, only `oldKeys` remain under its name. */
export async function addEntry(
  file: Media,
  upload: Upload,
  oldKeys: string[],
  collection: string,
  context: Context,
): Promise<{ outcome: Outcome; added: EntryRecord }> {
  const outcome = await upload(file);
  const key = outcome.data?.key;
  const entry = outcome.ok && key ? await readEntry(collection, key, context) : undefined;
  if (entry?.passages && entry.text.trim()) {
    const added = {
      key: entry.key,
      passages: entry.passages,
      first_id: await firstIdOf(collection, entry, context),
    };
    return { outcome, added };
  }
  // LocalAI lists a file that it failed to index. The upload's own error matters more than one from here.
  await keysIn(collection, context)
    .then((keys) => keys.filter((other) => nameIn(other) === file.name && !oldKeys.includes(other)))
    .then((keys) => deleteEntries(collection, keys, context))
    .catch(() => undefined);
  if (outcome.ok === false && outcome.status_code !== 500) throw asFailure(outcome);
  // Our own reader can tell why a PDF is of no use, such as that it is a scan.
  if (file.mimeType === PDF)
    await textOf(file, context).catch((error: unknown) => {
      const { error: cause, next } = failed(error);
      throw new Failure(`file: ${cause}. It was not indexed.`, { next });
    });
  throw outcome.ok === false ? asFailure(outcome) : new Failure(`LocalAI made no passages of ${file.name}.`);
}

function asFailure({ ok: _, error, ...fields }: Failed): Failure {
  return new Failure(error, fields);
}
