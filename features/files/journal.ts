// What a batch has done so far, one small file for each of its files. With it a repeat does only what is
// missing, even after a kill, and the table is written without holding its rows in memory.

import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, parseJson } from "../../runtime/core/json.js";
import { writeAtomically } from "../../runtime/files/outputs.js";
import { fileNameFor } from "../turns.js";
import { inNameOrder } from "./matching.js";

const FORMAT = 1;
const HEAD = "batch.json";

export interface JournalEntry {
  /** The file, as an argument would name it. */
  file: string;
  /** The stamps of the file, and of those that every call shares, when it was run. Absent if that failed. */
  source?: string;
  /** The path of what was made of it. */
  saved?: string;
  done_at?: string;
  rows: JsonObject[];
}

interface Table {
  path: string;
  stamp?: string;
}

export function journalsFolder({ settings }: Context): string {
  return join(settings.outputDir, ".batches");
}

export class Journal {
  readonly #folder: string;
  readonly #context: Context;

  /** `key` says which calls are the same batch. */
  constructor(key: string, context: Context) {
    this.#folder = join(journalsFolder(context), fileNameFor(key, context));
    this.#context = context;
  }

  /** The table that this batch wrote last, and its stamp then. */
  async table(): Promise<Table | undefined> {
    return (await this.#read<{ table?: Table }>(HEAD))?.table;
  }

  setTable(table: Table | undefined): Promise<void> {
    return this.#write(HEAD, { table });
  }

  entryFor(file: string): Promise<JournalEntry | undefined> {
    return this.#read(this.#nameFor(file));
  }

  add(entry: JournalEntry): Promise<void> {
    return this.#write(this.#nameFor(entry.file), entry);
  }

  /** Every file that was ever done, so that moving one away does not cost its row, and these others. */
  async files(current: Set<string>): Promise<string[]> {
    const files: string[] = [];
    for (const name of await readdir(this.#folder)) {
      const entry = name.endsWith(".json") ? await this.#read<Partial<JournalEntry>>(name) : undefined;
      if (entry?.file && (entry.source || current.has(entry.file))) files.push(entry.file);
    }
    return files.sort(inNameOrder);
  }

  clear(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true });
  }

  #nameFor(file: string): string {
    return `${fileNameFor(file, this.#context)}.json`;
  }

  async #read<Content>(name: string): Promise<Content | undefined> {
    const stored = parseJson(await readFile(join(this.#folder, name), "utf8").catch(() => ""));
    return isObject(stored) && stored.format === FORMAT ? (stored as Content) : undefined;
  }

  async #write(name: string, content: object): Promise<void> {
    await writeAtomically(this.#folder, JSON.stringify({ format: FORMAT, ...content }), () => name);
  }
}
