// One file of a batch: whether it is done already, and running it.

import type { Context, Tool } from "../../runtime/core/feature.js";
import { type JsonObject, slotsAt, withValueAt } from "../../runtime/core/json.js";
import { failed, type Outcome } from "../../runtime/core/outcome.js";
import type { Saves, UserFileArguments, UserFiles } from "../../runtime/core/user-files.js";
import type { Item, Plan } from "./batch-plan.js";
import { changedMeanwhile, stampOf, statOf } from "./destination.js";
import type { Journal, JournalEntry } from "./journal.js";
import { recordOf } from "./records.js";
import { itemsOf, wordsOf } from "./tables.js";
import type { Tally } from "./tally.js";

export interface Batch extends Plan, Required<Pick<UserFiles, "each">> {
  tool: Tool;
  input: JsonObject & UserFileArguments;
  saves?: Saves;
  journal: Journal;
  /** The stamps of the files that every call takes, such as a mask. */
  sharedStamps: string;
}

/** The journal's entry for a file, if nothing that went in has changed and what came out is still there. */
export async function finished(
  item: Item,
  batch: Batch,
  context: Context,
): Promise<JournalEntry | undefined> {
  const entry = await batch.journal.entryFor(item.file);
  if (!entry?.source || entry.source !== (await stampsOf(item, batch))) return undefined;
  const { saved, done_at: doneAt = "" } = entry;
  if (item.destination && item.destination.path !== saved) return undefined;
  if (!saved) return entry;
  // The user may have touched up the output, but a later record means that another call replaced it.
  const isReplaced = ((await recordOf(saved, context))?.made_at ?? "") > doneAt;
  return !isReplaced && (await statOf(saved)) ? entry : undefined;
}

export async function runItem(item: Item, batch: Batch, tally: Tally, context: Context): Promise<void> {
  const { file } = item;
  const source = await stampsOf(item, batch);
  const outcome = await outcomeFor(item, batch, context);
  if (outcome.ok === false && context.signal.aborted) return;
  if (!outcome.ok) return batch.journal.add({ file, rows: [{ file, error: tally.fail(file, outcome) }] });

  const { saved_path: saved } = outcome.saved_path ? outcome : (outcome.more_files?.[0] ?? {});
  const cells = (!item.destination && cellsOf(outcome, batch.saves)) || [{ saved_path: saved }];
  const rows = cells.map((row) => ({ file, ...row }));
  tally.count(outcome.unchanged ? "skipped" : "done", rows, outcome);
  const noted = outcome.note ? rows.map((row) => ({ ...row, note: outcome.note })) : rows;
  await batch.journal.add({ file, source, saved, done_at: new Date().toISOString(), rows: noted });
}

async function stampsOf({ path }: Item, { sharedStamps }: Batch): Promise<string> {
  return `${stampOf(await statOf(path))} ${sharedStamps}`;
}

async function outcomeFor(
  item: Item,
  { tool, input, each, saves }: Batch,
  context: Context,
): Promise<Outcome> {
  const { path, name, destination } = item;
  // The user agreed to replace only what was there when the batch began.
  const change = destination && (await changedMeanwhile(destination));
  if (change) return failed(change);
  // A list, such as a chat's attachments, keeps what every call shares.
  const [list] = slotsAt(input, each.at).map(({ holder, key }) => holder[key] as unknown[]);
  const { each: _, save_as: __, ...shared } = withValueAt(input, each.at, list ? [...list, path] : path);
  const outcome = await context.callForStoring(tool.name, {
    ...shared,
    ...(destination && { save_as: destination.path }),
    ...(each.nameAt && { [each.nameAt]: name }),
  });
  // A recording may be silent, but a model that says nothing has failed, as when its token limit is too low.
  const isEmpty = outcome.ok && saves?.wordsAt && !saves.timedWith && !wordsOf(outcome, saves).trim();
  return isEmpty ? failed(`The reply holds no text. ${outcome.note ?? ""}`.trim()) : outcome;
}

/** Undefined for an outcome that is a file and no more. */
function cellsOf(outcome: Outcome, saves: Saves = {}): JsonObject[] | undefined {
  if (saves.wordsAt) return [{ text: wordsOf(outcome, saves).trim() }];
  if (!saves.rowsAt) return undefined;
  // A file in which nothing was found still gets its row.
  const items = itemsOf(outcome, saves);
  return items.length > 0 ? items : [{}];
}
