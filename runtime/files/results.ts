import { createReadStream } from "node:fs";
import { opendir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseJson, valuesAt } from "../core/json.js";
import type { Settings } from "../core/settings.js";
import { type Content, outputPath, writeAtomically } from "./outputs.js";

/** The longest result. Hosts cut or refuse text much past this. */
export const MOST_CHARACTERS = 24_000;
export const KEPT_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
const SWEEP_EVERY_MS = DAY_MS / 24;
/** The command line exits with its call, so a call waits this long for a sweep. A longer one goes on without it. */
const SWEEP_WAIT_MS = 200;
/** Only files that we named are ever removed, since the folder may be one the user also writes to. */
const OUR_FILE = /^(call|data)-[0-9a-f]{24}\.(json|pages|running|cancel)$|^\.[0-9a-f]{24}\.part$/;
const lastSweeps = new Map<string, number>();

type Folder = Pick<Settings, "outputDir">;

/**
 * What a `result_id` stands for: `call` for the outcome of a call that was pending, `data` for an answer
 * that was shortened, and undefined for any other text.
 */
export function kindOfResult(id: string): "call" | "data" | undefined {
  return /^(call|data)-[0-9a-f]{24}$/.exec(id)?.[1] as "call" | "data" | undefined;
}

export function resultsFolder({ outputDir }: Folder): string {
  return join(outputDir, "results");
}

export function resultPath(id: string, settings: Folder): string {
  return join(resultsFolder(settings), `${id}.json`);
}

/** Saves JSON text under its id, for `get_result` to read from any process. */
export async function saveResult(id: string, json: Content, settings: Folder): Promise<void> {
  const folder = resultsFolder(settings);
  await writeAtomically(folder, json, () => `${id}.json`);
  if (Date.now() - (lastSweeps.get(folder) ?? 0) <= SWEEP_EVERY_MS) return;
  lastSweeps.set(folder, Date.now());
  const sweep = Promise.allSettled([folder, settings.outputDir].map((one) => removeExpired(one, settings)));
  await Promise.race([sweep, sleep(SWEEP_WAIT_MS, undefined, { ref: false })]);
}

/** Saves the pages of an answer from the second on, one to a line. */
export async function savePages(id: string, pages: Iterable<object>, settings: Folder): Promise<void> {
  function* lines(): Generator<Buffer> {
    for (const page of pages) yield Buffer.from(`${JSON.stringify(page)}\n`);
  }
  await writeAtomically(resultsFolder(settings), lines(), () => `${id}.pages`);
}

/** One page, or the number of the last if there is no such page. Throws if the answer has no pages. */
export async function readPage(id: string, wanted: number, settings: Folder): Promise<object | number> {
  // As Latin-1, so that no character in the text can pass for the end of a line.
  const input = createReadStream(join(resultsFolder(settings), `${id}.pages`), "latin1");
  let page = 1;
  try {
    for await (const line of createInterface({ input })) {
      if (++page === wanted) return JSON.parse(Buffer.from(line, "latin1").toString());
    }
    return page;
  } finally {
    input.destroy();
  }
}

async function removeExpired(folder: string, settings: Folder): Promise<void> {
  for await (const { name } of await opendir(folder)) {
    if (!OUR_FILE.test(name)) continue;
    const path = join(folder, name);
    // Another worker may be sweeping too.
    const file = await stat(path).catch(() => undefined);
    if (!file || Date.now() - file.mtimeMs <= KEPT_DAYS * DAY_MS) continue;
    if (!/^call-.*json$/.test(name) || !(await namesExistingFile(path, settings)))
      await rm(path, { force: true });
  }
}

/** Whether a file that a stored call made is still there. Its URI finds it even after the folder has moved. */
async function namesExistingFile(path: string, { outputDir }: Folder): Promise<boolean> {
  const outcome = parseJson(await readFile(path, "utf8").catch(() => ""));
  const files = [outcome, ...valuesAt(outcome, "more_files"), ...valuesAt(outcome, "files")];
  const inOutputs = valuesAt(files, "uri").flatMap((uri) => outputPath(String(uri), outputDir) ?? []);
  const paths = [...inOutputs, ...valuesAt(files, "saved_path").map(String)];
  return Promise.any(paths.map((one) => stat(one))).then(Boolean, () => false);
}
