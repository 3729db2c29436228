import pLimit from "p-limit";
import type { Context, Tool } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, slotsAt, withValueAt } from "../../runtime/core/json.js";
import { Failure, failed, type Outcome } from "../../runtime/core/outcome.js";
import type { Saves, UserFileArguments, UserFiles } from "../../runtime/core/user-files.js";
import { typeOfName } from "../../runtime/files/media-type.js";
import { inTurn } from "../turns.js";
import { type Item, isOneEach, type Plan, planBatch } from "./batch-plan.js";
import { requireConsentToReplace } from "./consent.js";
import { type Destination, destinationAt, stampOf, statOf, writeTo } from "./destination.js";
import { extensionOf } from "./formats.js";
import { Journal, type JournalEntry } from "./journal.js";
import { checkFormat } from "./save-as.js";
import { itemsOf, tableOf, wordsOf } from "./tables.js";
import { Tally } from "./tally.js";

/** Enough to keep LocalAI busy while the next file is being prepared. */
export const AT_ONCE = 4;

type Input = JsonObject & UserFileArguments;

interface Batch extends Plan {
  tool: Tool;
  input: Input;
  journal: Journal;
}

/** Runs a tool once for each file. One bad file stops nothing, and a repeat does only what is missing. */
export async function runForEach(tool: Tool, input: Input, each: string, context: Context): Promise<Outcome> {
  const { each: rule, saves = {} } = tool.userFiles as Required<UserFiles>;
  const { each: _, save_as: saveAs, confirm: __, ...shared } = input;
  if (
    slotsAt(shared, rule.at).some(({ holder, key }) => !Array.isArray(holder[key])) ||
    shared[rule.nameAt ?? ""]
  )
    throw new Failure(
      `each fills ${[rule.at, rule.nameAt ?? []].flat().join(" and ")}. Leave that out. Nothing was sent.`,
    );
  if (saveAs && (await checkFormat(saveAs, saves, context)).family !== "table" && !isOneEach(saveAs)) {
    throw new Failure(
      "save_as: with each it must hold {name}, or be one .csv or .jsonl for all. Nothing was sent.",
    );
  }
  const plan = await planBatch(each, rule.kind, saveAs, context);
  const key = JSON.stringify([tool.name, plan.source, plan.table?.path ?? saveAs, shared], withSortedKeys);
  const batch = { ...plan, tool, input, journal: new Journal(key, context) };
  return inTurn(`batch ${key}`, context, () => runBatch(batch, context));
}

async function runBatch(batch: Batch, context: Context): Promise<Outcome> {
  const { tool, input, items, journal } = batch;
  const earlier = await journal.table();
  // Looked at again, since the same batch may have run while this one waited for its turn.
  const tablePath = batch.table?.path ?? earlier?.path;
  const table = tablePath ? await destinationAt(tablePath, context) : undefined;
  // Deleting the table is how a user asks for all of it again.
  if (earlier && !table?.existing) await journal.clear();
  const isOurs = stampOf(table?.existing) === earlier?.stamp;

  const tally = new Tally(items.length);
  const missing: Item[] = [];
  for (const item of items) {
    const entry = tool.effect === "generate" ? await finished(item, journal) : undefined;
    if (entry) tally.count("skipped", entry.rows);
    else missing.push(item);
  }
  const replaced = [...missing.map((item) => item.destination), isOurs ? undefined : batch.table && table];
  await requireConsentToReplace(
    replaced.flatMap((one) => one ?? []),
    tool,
    input,
    context,
  );
  // Fails now if the journal cannot be written, before any work could be lost.
  await journal.setTable(table?.existing && earlier);

  await pLimit(AT_ONCE).map(missing, async (item) => {
    if (context.signal.aborted || tally.wrongCall) return;
    await runOne(item, batch, tally, context);
    context.progress(`${tally.seen} of ${items.length} files`, (100 * tally.seen) / items.length);
  });
  if (tally.wrongCall) return tally.wrongCall;

  const holdsAll = !tally.hidesFailures && (isOneEach(input.save_as) || !tool.userFiles?.saves);
  const target = batch.table || isOurs ? table : undefined;
  const saved =
    tally.hasResults && (target || !holdsAll) ? await saveTable(journal, target, context) : undefined;
  return { ...tally.outcome(batch, context), ...saved };
}

/** The journal's entry for a file, if the file is as it was then and what was made of it is still there. */
async function finished(
  { file, path, destination }: Item,
  journal: Journal,
): Promise<JournalEntry | undefined> {
  const entry = await journal.entryFor(file);
  if (!entry?.source || entry.source !== stampOf(await statOf(path))) return undefined;
  if (destination && destination.path !== entry.saved) return undefined;
  return !entry.saved || (await statOf(entry.saved)) ? entry : undefined;
}

async function runOne(
  item: Item,
  { tool, input, journal }: Batch,
  tally: Tally,
  context: Context,
): Promise<void> {
  const { file, path, name, destination } = item;
  const { each: rule, saves = {} } = tool.userFiles as Required<UserFiles>;
  const source = stampOf(await statOf(path));
  // A list, such as a chat's attachments, keeps what every call shares.
  const [list] = slotsAt(input, rule.at).map(({ holder, key }) => holder[key] as unknown[]);
  const { each: _, save_as: __, ...shared } = withValueAt(input, rule.at, list ? [...list, path] : path);
  const own = {
    ...(destination && { save_as: destination.path }),
    ...(rule.nameAt && { [rule.nameAt]: name }),
  };
  // The user agreed to replace only what was there when the batch began.
  const isTaken = destination && stampOf(await statOf(destination.path)) !== stampOf(destination.existing);
  const outcome = isTaken
    ? failed(new Failure(`${destination.path} was made or changed in the meantime, and is left as it is.`))
    : await context.callForStoring(tool.name, { ...shared, ...own });

  if (outcome.ok === false && context.signal.aborted) return;
  if (!outcome.ok) {
    const error = tally.fail(file, outcome);
    return journal.add({ file, rows: [{ file, error }] });
  }
  const rows = rowsOf(outcome, saves, Boolean(destination)).map((row) => ({ file, ...row }));
  tally.count(outcome.unchanged ? "skipped" : "done", rows, outcome);
  await journal.add({ file, source, saved: outcome.saved_path, rows });
}

function rowsOf(outcome: Outcome, saves: Saves, isSaved: boolean): JsonObject[] {
  const { saved_path } = outcome.saved_path ? outcome : (outcome.more_files?.[0] ?? {});
  if (isSaved || !(saves.wordsAt || saves.rowsAt)) return [saved_path ? { saved_path } : {}];
  if (saves.wordsAt) return [{ text: wordsOf(outcome, saves).trim() }];
  // A file in which nothing was found still gets its row.
  const items = itemsOf(outcome, saves);
  return items.length > 0 ? items : [{}];
}

/** Writes the table where it was asked for, or else into the output folder. */
async function saveTable(
  journal: Journal,
  table: Destination | undefined,
  context: Context,
): Promise<object> {
  const files = await journal.files();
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
