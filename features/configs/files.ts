// Reads, writes and creates the files in LocalAI's models folder. Its routes for changing a config rewrite the
// whole file, and assume that a model lives in <name>.yaml. These functions do neither.

import { posix } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, Unchanged } from "../../runtime/core/json.js";
import { Failure, failed, type Outcome } from "../../runtime/core/outcome.js";
import { unguessable } from "../../runtime/files/outputs.js";
import { forgetModels } from "../models/installed.js";
import { inTurn } from "../turns.js";
import * as steps from "./steps.js";

/** LocalAI fetches every model's missing files after each write, and reports a failure there as the write's. */
const FETCH_FAILED = /preload/i;

export const NO_WEB_UI = "LocalAI runs with LOCALAI_DISABLE_WEBUI, so its config files cannot be read";

export interface Written {
  /** The file's name, which LocalAI does not give when it reports trouble. */
  file?: string;
  trouble?: string;
}

/** The YAML library is slow to load, so the first change to a config loads it. */
export function yamlText(): Promise<typeof import("./yaml-text.js")> {
  return import("./yaml-text.js");
}

/** Runs a change to one model, while no other change to that model runs. */
export function changeModel<Result>(
  name: string,
  context: Context,
  change: () => Promise<Result>,
): Promise<Result> {
  return inTurn(`model ${name}`, context, change).finally(() => forgetModels(context));
}

/** The text of a model's config, or undefined when LocalAI does not serve that route. */
export async function readConfig(name: string, context: Context): Promise<string | undefined> {
  try {
    return (await context.lookUp(steps.readFile, { name }))?.config;
  } catch (error) {
    const { status_code, error: cause } = failed(error);
    if (status_code !== 404) throw error;
    if (!/configuration/.test(cause)) return undefined;
    throw new Failure(
      `"${name}" is a bare file in LocalAI's models folder, with no config. Nothing was changed.`,
    );
  }
}

/** `changes` must hold whatever in the text is new, since policy looks only at that. */
export async function writeConfig(
  name: string,
  text: string,
  changes: JsonObject,
  context: Context,
): Promise<Written> {
  const outcome = await context.run(steps.writeFile, { name, text: new Unchanged(text), changes });
  const trouble = troubleIn(outcome);
  const { filename = "" } = (outcome.data ?? {}) as { filename?: string };
  return { file: posix.basename(filename) || undefined, trouble };
}

/** Whether the model lives in <name>.yaml. LocalAI tells only a writer, so the text is written back as it is. */
export async function isInOwnFile(name: string, text: string, context: Context): Promise<boolean> {
  if (!(await fileExists(`${name}.yaml`, context))) return false;
  const { file } = await writeConfig(name, text, {}, context).catch((error: unknown): Written => {
    // LocalAI will not take back a config that has become invalid, such as an alias whose target is gone.
    if (failed(error).status_code === 400) return {};
    throw error;
  });
  return file === `${name}.yaml`;
}

/** Adds a model by renaming a scratch config, which is the one way that never overwrites a file. */
export async function createConfig(
  name: string,
  text: string,
  changes: JsonObject,
  context: Context,
): Promise<Written> {
  const steady = context.uninterrupted();
  const scratch = await addScratch(steady);
  return writeConfig(scratch, text, changes, steady).catch(async (error: unknown) => {
    await removeScratch(scratch, steady);
    throw failed(error).status_code === 409 ? fileIsTaken(name) : error;
  });
}

function fileIsTaken(name: string): Failure {
  return new Failure(
    `LocalAI would write "${name}" to ${name}.yaml, and that file holds something else. Nothing was changed.`,
    { next: "Choose another name." },
  );
}

/**
 * Whether the top of the models folder is known to hold this file. No route lists the folder, but a request for
 * any model looks there, unless the name holds a slash or is not a valid pattern.
 */
export async function fileExists(file: string, context: Context): Promise<boolean> {
  if (file.includes("/") || !isPattern(file)) return false;
  return context.lookUp(steps.probeFile, { request: { model: file, top_n: 0 } }).then(
    () => false,
    (error: unknown) => {
      const { status_code: status } = failed(error);
      if (status !== 404 && status !== 422) throw error;
      return status === 422;
    },
  );
}

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

/** Throws unless a new model can be written to <name>.yaml, and will then be loaded. */
export async function requireFreeFile(name: string, context: Context): Promise<void> {
  if (/^\.|[\\/]/.test(name))
    throw new Failure("A new model's name cannot hold a slash or start with a dot. Nothing was sent.");
  if (await fileExists(`${name}.yaml`, context)) throw fileIsTaken(name);
}

/** LocalAI tells its watchdog which models are pinned only when its own route pins one. Any one will do. */
export async function announcePins(context: Context): Promise<void> {
  const steady = context.uninterrupted();
  const name = await addScratch(steady);
  try {
    troubleIn(await steady.run(steps.pin, { name, action: "pin" }));
  } finally {
    await removeScratch(name, steady);
  }
}

/** A name for a config that LocalAI will not load or list, since its file starts with a dot. */
export function hiddenName(purpose: string): string {
  return `.localai-mcp-${purpose}`;
}

/** Writes a config of our own over any of that name. */
export async function overwrite(settings: JsonObject, context: Context): Promise<void> {
  troubleIn(await context.run(steps.overwriteFile, { request: settings }));
}

async function addScratch(context: Context): Promise<string> {
  const name = `localai-mcp-${unguessable()}`;
  await overwrite({ name, disabled: true }, context);
  return name;
}

/** Its removal may queue behind a download of hours, so it is hidden first. */
async function removeScratch(name: string, context: Context): Promise<void> {
  const hidden = hiddenName(unguessable());
  await writeConfig(name, `name: ${hidden}\n`, {}, context);
  await context.run(steps.removeFile, { name: hidden });
}

/** Throws if the file was not written. Gives LocalAI's complaint if it was written and LocalAI failed afterwards. */
function troubleIn(outcome: Outcome): string | undefined {
  if (outcome.ok !== false) return undefined;
  const { ok: _, error, ...fields } = outcome;
  if (outcome.status_code !== 500 || !FETCH_FAILED.test(error)) throw new Failure(error, fields);
  return `The config is saved, but LocalAI then failed to fetch a file that this or another config names. ${error}`;
}
