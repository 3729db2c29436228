// Earlier texts of configs, kept for restore_model_config. They can hold secrets, so they lie in a dot folder
// of the output folder, which no file argument or resource can reach, and only their owner can open it.

import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { Failure, messageOf } from "../../runtime/core/outcome.js";
import { unguessable, writeAtomically } from "../../runtime/files/outputs.js";
import { fileNameFor } from "../turns.js";

const FORMAT = 1;

export interface Kept {
  format: number;
  name: string;
  kept_at: string;
  /** The tool that was about to replace or delete it. */
  tool: string;
  text: string;
}

export async function keep(name: string, text: string, tool: string, context: Context): Promise<void> {
  const folder = folderOf(name, context);
  const files = await filesIn(folder);
  if (files[0] && (await read(folder, files[0])).text === text) return;
  const record: Kept = { format: FORMAT, name, kept_at: new Date().toISOString(), tool, text };
  try {
    await mkdir(context.settings.outputDir, { recursive: true });
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeAtomically(
      folder,
      JSON.stringify(record),
      () => `${record.kept_at.replaceAll(":", "")}-${unguessable()}.json`,
    );
  } catch (error) {
    throw new Failure(`The config of "${name}" could not be kept for restoring. ${messageOf(error)}`);
  }
}

/** Every kept text of this model's config, newest first. */
export async function keptConfigs(name: string, context: Context): Promise<Kept[]> {
  const folder = folderOf(name, context);
  const records: Kept[] = [];
  for (const file of await filesIn(folder)) records.push(await read(folder, file));
  return records;
}

function folderOf(name: string, context: Context): string {
  return join(context.settings.outputDir, ".configs", fileNameFor(name, context));
}

async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => name.endsWith(".json"))
    .sort()
    .reverse();
}

async function read(folder: string, file: string): Promise<Kept> {
  return JSON.parse(await readFile(join(folder, file), "utf8"));
}
