import { posix } from "node:path";
import { listCollectionEntries } from "../../generated/operations/list_collection_entries.js";
import { uploadToCollection } from "../../generated/operations/upload_to_collection.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import type { Failed } from "../../runtime/core/outcome.js";
import { step } from "../step.js";
import { inTurn } from "../turns.js";
import { readIndexable } from "./indexable.js";

const deleteEntry = step<{ name: string; request: { entry: string } }, unknown, "change">(
  uploadToCollection,
  {
    effect: "change",
    method: "DELETE",
    path: "/api/agents/collections/{name}/entry/delete",
    parameters: { name: { in: "path", slash: "escaped" }, request: { in: "body" } },
  },
);

/** LocalAI keeps every version of a file searchable. The old ones go only once the new one is indexed. */
export const indexAndReplaceEntry = hook(uploadToCollection, async (input, next, context) => {
  const { name: collection } = input;
  const file = await readIndexable(input.file, input.entry_name, context);
  return inTurn(`entry ${collection}/${file.name}`, context, async () => {
    const oldKeys = await keysOf(file.name, collection, context);
    const old =
      oldKeys.length === 1 ? `the entry "${file.name}"` : `all ${oldKeys.length} entries "${file.name}"`;
    if (oldKeys.length > 0) {
      context.requireConsent(`replace ${old} in "${collection}" (another entry_name keeps both)`, input);
    }

    const outcome = await next({ ...input, file: context.referTo(file) });
    if (outcome.ok === false && outcome.status_code === 500) {
      // LocalAI lists a file that it failed to index. The upload's own error matters more than one from here.
      const keys = await keysOf(file.name, collection, context).catch(() => []);
      await deleteEntries(
        keys.filter((key) => !oldKeys.includes(key)),
        collection,
        context,
      );
    }
    if (!outcome.ok || oldKeys.length === 0) return outcome;

    const failure = await deleteEntries(oldKeys, collection, context);
    if (!failure) return { ...outcome, note: `This replaced ${old}.` };
    const error = `"${file.name}" was indexed, but an older version is still searchable. ${failure.error}`;
    return { ...failure, error, data: outcome.data, next: "Uploading it again replaces every version." };
  });
});

/** An entry's key is a random folder and then the file's name. */
async function keysOf(fileName: string, collection: string, context: Context): Promise<string[]> {
  const answer = await context.lookUp(listCollectionEntries, { name: collection });
  return (answer?.entries ?? []).filter((key) => posix.basename(key) === fileName);
}

/** Stops at the first failure, and gives it. */
async function deleteEntries(
  keys: string[],
  collection: string,
  context: Context,
): Promise<Failed | undefined> {
  for (const entry of keys) {
    const outcome = await context.run(deleteEntry, { name: collection, request: { entry } });
    if (outcome.ok === false) return outcome;
  }
  return undefined;
}
