// How each output was made, for list_outputs and regenerate. A record holds a prompt, so it lies in a dot
// folder of the output folder, which no file argument or resource can reach.

import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Context, Tool } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, parseJson, replaceAt } from "../../runtime/core/json.js";
import { isOperation } from "../../runtime/core/operation.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { fileAt, realOrAsGiven } from "../../runtime/files/file-root.js";
import { inlineFilesIn } from "../../runtime/files/inline-data.js";
import { writeAtomically } from "../../runtime/files/outputs.js";

const FORMAT = 1;
/** Stands in a record for a file that came as base64, which would make the record as large as the file. */
export const NOT_KEPT = "(inline data, not kept)";
const LONGEST_KEPT_DATA = 2000;
const INLINE_DATA = /^(data|base64):|^[\w+/=-]{2000}/i;

export interface OutputRecord {
  format: number;
  /** With links resolved. */
  path: string;
  tool: string;
  /** As the tool takes them, with each file by its full path. */
  arguments: JsonObject;
  model?: string;
  seed?: number;
  made_at: string;
}

/** Never fails: a missing record costs a listing some detail, which is no reason to fail a finished job. */
export async function keepRecords(
  tool: Tool,
  input: JsonObject,
  outcome: Outcome,
  context: Context,
): Promise<void> {
  // The operator wants nothing kept that the caller did not ask for.
  if (!context.settings.saveBinary && !input.save_as) return;
  const keep = async (): Promise<void> => {
    const { confirm: _, save_as: __, ...given } = await withFullPaths(tool, input, context);
    const { model } = outcome;
    for (const { saved_path, seed = outcome.seed } of [outcome, ...(outcome.more_files ?? [])]) {
      if (!saved_path) continue;
      const path = await realOrAsGiven(saved_path);
      const made_at = new Date().toISOString();
      const record: OutputRecord = {
        format: FORMAT,
        path,
        tool: tool.name,
        arguments: given,
        model,
        seed,
        made_at,
      };
      await writeAtomically(folderOf(context), JSON.stringify(record, withoutInlineData), () =>
        nameFor(path),
      );
    }
  };
  await keep().catch(() => undefined);
}

export function recordOf(path: string, context: Context): Promise<OutputRecord | undefined> {
  return read(join(folderOf(context), nameFor(path)));
}

export async function* allRecords(context: Context): AsyncGenerator<OutputRecord> {
  for (const name of await readdir(folderOf(context)).catch(() => [])) {
    const record = name.endsWith(".json") && (await read(join(folderOf(context), name)));
    if (record) yield record;
  }
}

export function forgetRecord(path: string, context: Context): Promise<void> {
  return rm(join(folderOf(context), nameFor(path))).catch(() => undefined);
}

/** The paths of a tool's arguments that name files. */
export function fileFieldsOf(tool: Tool): string[] {
  const declared = Object.keys((isOperation(tool) && tool.files) || {});
  return [...declared, tool.userFiles?.each?.at ?? "input_file"];
}

/** A relative path would name another file for a server that starts in another folder. */
async function withFullPaths(tool: Tool, given: JsonObject, { folders }: Context): Promise<JsonObject> {
  const full = async (value: unknown): Promise<unknown> => {
    if (Array.isArray(value)) return Promise.all(value.map(full));
    if (typeof value !== "string" || INLINE_DATA.test(value)) return value;
    return (await fileAt(value, folders.roots))?.path ?? value;
  };
  let input = given;
  for (const field of fileFieldsOf(tool)) input = await replaceAt(input, field, full);
  return input;
}

function withoutInlineData(_key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  const isLong = value.length > LONGEST_KEPT_DATA && INLINE_DATA.test(value);
  return isLong || inlineFilesIn(value).length > 0 ? NOT_KEPT : value;
}

/** A record that is damaged, or from a later release, counts as none. */
async function read(file: string): Promise<OutputRecord | undefined> {
  const record = parseJson(await readFile(file, "utf8").catch(() => ""));
  return isObject(record) && record.format === FORMAT ? (record as unknown as OutputRecord) : undefined;
}

function folderOf({ settings }: Context): string {
  return join(settings.outputDir, ".records");
}

function nameFor(path: string): string {
  return `${createHash("sha256").update(path).digest("hex").slice(0, 32)}.json`;
}
