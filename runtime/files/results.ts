import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "../core/settings.js";
import { OUTPUT_URI, writeAtomically } from "./outputs.js";

export const KEPT_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
const SWEEP_EVERY_MS = DAY_MS / 24;
/** Only files that we named are ever removed, since the folder may be one the user also writes to. */
const OUR_FILE = /^(call|data)-[0-9a-f]{24}\.(json|running|cancel)$|^\.[0-9a-f]{24}\.part$/;
const lastSweeps = new Map<string, number>();

/**
 * What a `result_id` stands for: `call` for the outcome of a call that was pending, `data` for an answer
 * that was shortened, and undefined for any other text.
 */
export function kindOfResult(id: string): "call" | "data" | undefined {
  return /^(call|data)-[0-9a-f]{24}$/.exec(id)?.[1] as "call" | "data" | undefined;
}

export function resultsFolder({ outputDir }: Pick<Settings, "outputDir">): string {
  return join(outputDir, "results");
}

/** Saves JSON text under its id, for `get_result` to read from any process. */
export async function saveResult(id: string, json: string, settings: Settings): Promise<{ uri: string }> {
  const folder = resultsFolder(settings);
  const name = await writeAtomically(folder, json, () => `${id}.json`);
  if (Date.now() - (lastSweeps.get(folder) ?? 0) > SWEEP_EVERY_MS) {
    lastSweeps.set(folder, Date.now());
    await Promise.allSettled([removeExpired(folder), removeExpired(settings.outputDir)]);
  }
  return { uri: `${OUTPUT_URI}results/${name}` };
}

async function removeExpired(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => OUR_FILE.test(entry))) {
    // Another worker may be sweeping too.
    const file = await stat(join(folder, name)).catch(() => undefined);
    if (file && Date.now() - file.mtimeMs > KEPT_DAYS * DAY_MS) await rm(join(folder, name), { force: true });
  }
}
