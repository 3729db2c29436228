// What we know about a collection that LocalAI does not keep. The records name the user's files, so they lie
// in a dot folder of the output folder, which no file argument or resource can reach.

import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { isObject, parseJson } from "../../runtime/core/json.js";
import { writeAtomically } from "../../runtime/files/outputs.js";
import { fileNameFor } from "../turns.js";

const FORMAT = 1;

export interface EntryRecord {
  key: string;
  /** How many passages it had when it was whole, and the id of the first. */
  passages: number;
  first_id?: number;
  /** The SHA-256 of the file that it holds. */
  digest?: string;
  /** The file on disk that we uploaded it from. */
  source?: string;
}

export interface CollectionRecord {
  /** The highest id that LocalAI is known to have given a passage. */
  last_id: number;
  /** Set while the entries from this id on are still to be indexed again. */
  reindex_from?: number;
}

export interface Stored<Value> {
  read(): Promise<Value | undefined>;
  write(value: Value): Promise<void>;
}

export function entryRecord(collection: string, name: string, context: Context): Stored<EntryRecord> {
  return stored(collection, `${fileNameFor(name, context)}.json`, context);
}

/** The name that a file on disk was last given, so that it keeps one entry however it is reached. */
export function sourceRecord(collection: string, path: string, context: Context): Stored<{ name: string }> {
  return stored(collection, `source-${fileNameFor(path, context)}.json`, context);
}

export function collectionRecord(collection: string, context: Context): Stored<CollectionRecord> {
  return stored(collection, "collection.json", context);
}

/** A record that is lost or cannot be written costs a confirmation later, so it never fails an upload. */
function stored<Value>(collection: string, file: string, context: Context): Stored<Value> {
  const { outputDir } = context.settings;
  const folder = join(outputDir, ".collections", fileNameFor(collection, context));
  const write = async (value: Value): Promise<void> => {
    await mkdir(outputDir, { recursive: true });
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeAtomically(folder, JSON.stringify({ format: FORMAT, ...value }), () => file);
  };
  return {
    async read(): Promise<Value | undefined> {
      const record = parseJson(await readFile(join(folder, file), "utf8").catch(() => ""));
      return isObject(record) && record.format === FORMAT ? (record as Value) : undefined;
    },
    write: (value) => write(value).catch(() => undefined),
  };
}
