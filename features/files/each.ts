import pLimit from "p-limit";
import type { Context, Tool } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, slotsAt, valuesAt } from "../../runtime/core/json.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import type { UserFiles } from "../../runtime/core/user-files.js";
import { findFile } from "../../runtime/files/find.js";
import { typeOfName } from "../../runtime/files/media-type.js";
import { unguessable } from "../../runtime/files/outputs.js";
import { inTurn } from "../turns.js";
import { type Batch, finished, runItem } from "./batch-item.js";
import { type Item, isOneEach, planBatch } from "./batch-plan.js";
import { requireConsentToReplace } from "./consent.js";
import { type Destination, destinationAt, stampOf, statOf, writeTo } from "./destination.js";
import { extensionOf } from "./formats.js";
import { Journal } from "./journal.js";
import { fileFieldsOf } from "./records.js";
import { checkFormat } from "./save-as.js";
import { tableOf } from "./tables.js";
import { Tally } from "./tally.js";

/** Enough to keep LocalAI busy while the next file is being prepared. */
export const AT_ONCE = 4;

/** Runs a tool once for each file. One bad file stops nothing, and a repeat does only what is missing. */
export async function runForEach(tool: Tool, input: Batch["input"], context: Context): Promise<Outcome> {
  const { each, saves } = tool.userFiles as Required<UserFiles>;
  const { each: files = "", save_as: saveAs, confirm: _, ...shared } = input;
  if (slotsAt(shared, each.at).some(({ holder, key }) => !Array.isArray(holder[key])))
    throw new Failure(`each fills ${each.at}, so leave that out. Nothing was sent.`);
  if (saveAs && (await checkFormat(saveAs, saves, context)).family !== "table" && !isOneEach(saveAs)) {
    throw new Failure(
      "save_as: with each it must hold {name}, or be one .csv or .jsonl for all. Nothing was sent.",
    );
  }
  const plan = await planBatch(files, each.kind, saveAs, context);
  // Resuming it would tell whoever repeats the call the names of its outputs, which may be another client's.
  const secret = context.folders.hidesOutputs && !saveAs ? unguessable() : undefined;
  const key = JSON.stringify(
    [tool.name, plan.source, plan.table?.path ?? saveAs, shared, secret],
    withSortedKeys,
  );
  const journal = new Journal(key, context);
  const batch = {
    ...plan,
    tool,
    input,
    each,
    saves,
    journal,
    sharedStamps: await stampsIn(tool, shared, context),
  };
  return inTurn(`batch ${key}`, context, () => runBatch(batch, context)).finally(
    () => secret && journal.clear(),
  );
}

async function runBatch(batch: Batch, context: Context): Promise<Outcome> {
  const { tool, input, items, journal } = batch;
  const earlier = await journal.table();
  // Looked at again, since the same batch may have run while this one waited for its turn.
  const tablePath = batch.table?.path ?? earlier?.path;
  const table = tablePath ? await destinationAt(tablePath, context) : undefined;
  const isOurs = stampOf(table?.existing) === earlier?.stamp;
  // Deleting the table is how a user asks for all of it again.
  if (earlier && !table?.existing && !isOneEach(input.save_as)) await journal.clear();

  const tally = new Tally(items.length);
  const missing: Item[] = [];
  for (const item of items) {
    // What a changing tool did may have been undone since, so its own hook decides what to skip.
    const entry = tool.effect === "generate" ? await finished(item, batch, context) : undefined;
    if (entry) tally.count("skipped", entry.rows);
    else missing.push(item);
  }
  const replaced = [...missing.map((item) => item.destination), isOurs ? undefined : batch.table && table];
  await requireConsentToReplace(
    replaced.filter((one) => one !== undefined),
    tool,
    input,
    context,
  );
  // Fails now if the journal cannot be written, before any work could be lost.
  await journal.setTable(table?.existing && earlier);

  await pLimit(AT_ONCE).map(missing, async (item) => {
    if (context.signal.aborted || tally.wrongCall) return;
    await runItem(item, batch, tally, context);
    context.progress(`${tally.seen} of ${items.length} files`, (100 * tally.seen) / items.length);
  });
  if (tally.wrongCall) return tally.wrongCall;

  const target = batch.table || isOurs ? table : undefined;
  const needsTable = target || tally.hidesFailures || (batch.saves && !isOneEach(input.save_as));
  const saved = tally.hasResults && needsTable ? await saveTable(batch, target, context) : undefined;
  return { ...tally.outcome(batch, context), ...saved };
}

async function stampsIn(tool: Tool, input: JsonObject, { folders }: Context): Promise<string> {
  const references = fileFieldsOf(tool).flatMap((field) => valuesAt(input, field).map(String));
  // A URL or inline data has no stamp, and a missing file is for each call to report.
  const files = await Promise.all(references.map((one) => findFile(one, folders).catch(() => undefined)));
  return files.map((file) => stampOf(file?.stats)).join();
}

/** Writes the table where it was asked for, or else into the output folder. */
async function saveTable(
  { journal, items }: Batch,
  table: Destination | undefined,
  context: Context,
): Promise<object> {
  const files = await journal.files(new Set(items.map(({ file }) => file)));
  async function* rows(): AsyncGenerator<JsonObject> {
    for (const file of files) yield* (await journal.entryFor(file))?.rows ?? [];
  }
  const path = table?.path ?? (await context.saveFile(tableOf(rows, "csv"), "text/csv")).saved_path ?? "";
  if (table) await writeTo(table, tableOf(rows, extensionOf(path)), context);
  const written = await statOf(path);
  await journal.setTable({ path, stamp: stampOf(written) });
  return { saved_path: path, mime_type: await typeOfName(path), size_bytes: written?.size };
}

/** Makes a batch's key the same whatever order its arguments came in. */
function withSortedKeys(_key: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}
