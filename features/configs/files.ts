// Reads, writes and creates the files in LocalAI's models folder. Its routes for changing a config rewrite the
// whole file, and assume that a model lives in <name>.yaml. These functions do neither.

import { posix } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, Unchanged } from "../../runtime/core/json.js";
import { Failure, failed, type Outcome } from "../../runtime/core/outcome.js";
import { unguessable } from "../../runtime/files/outputs.js";
import { forgetModels } from "../models/installed.js";
import { inTurn } from "../turns.js";
import { modelItem, refuseClaimed } from "./claims.js";
import * as steps from "./steps.js";

/** LocalAI fetches every model's missing files after each write, and reports a failure there as the write's. */
const FETCH_FAILED = /preload/i;

export const NO_WEB_UI = "LocalAI runs with LOCALAI_DISABLE_WEBUI, so its config files cannot be read";

export interface Written {
  /** The file's name, which LocalAI does not give when it reports a `fetchError`. */
  file?: string;
  fetchError?: string;
}

/** The YAML library is slow to load, so the first change to a config loads it. */
export function yamlText(): Promise<typeof import("./yaml-text.js")> {
  return import("./yaml-text.js");
}

/** Runs a change to one model, unless a queued job is going to change it, and while no other call does. */
export function changeModel<Result>(
  name: string,
  context: Context,
  change: () => Promise<Result>,
): Promise<Result> {
  return inTurn(modelItem(name), context, async () => {
    await refuseClaimed(modelItem(name), context);
    return change().finally(() => forgetModels(context));
  });
}

/**
 * What LocalAI has for a name that it lists. It goes on listing a model whose file is gone, as when it read
 * the folder while the deletion was queued.
 */
export type Found = { text: string } | "no web UI" | "no config" | "file gone";

export async function findConfig(name: string, context: Context): Promise<Found> {
  try {
    return { text: (await context.lookUp(steps.getText, { name }))?.config ?? "" };
  } catch (error) {
    const { status_code: status, error: cause } = failed(error);
    if (status === 404) return /configuration/.test(cause) ? "no config" : "no web UI";
    if (/no such file/.test(cause)) return "file gone";
    throw error;
  }
}

/** The text of a file that holds this model and no other. Undefined when LocalAI does not serve that route. */
export async function readConfig(name: string, context: Context): Promise<string | undefined> {
  return textIn(await findConfig(name, context), name);
}

/** The same, for a caller that has already looked. */
export async function textIn(found: Found, name: string): Promise<string | undefined> {
  if (found === "no web UI") return undefined;
  if (found === "no config")
    throw new Failure(
      `"${name}" is a bare file in LocalAI's models folder, with no config. Nothing was changed.`,
    );
  if (found === "file gone") {
    throw new Failure(`LocalAI still lists "${name}", but its file is gone. Nothing was changed.`, {
      next: "Clear the name with delete_model, and call again.",
    });
  }
  (await yamlText()).requireOnlyModel(found.text, name);
  return found.text;
}

/** `changes` must hold whatever in the text is new, since policy looks only at that. */
export async function writeConfig(
  name: string,
  text: string,
  changes: JsonObject,
  context: Context,
): Promise<Written> {
  const outcome = await context.run(steps.putText, { name, text: new Unchanged(text), changes });
  const fetchError = requireWritten(outcome);
  const { filename = "" } = (outcome.data ?? {}) as { filename?: string };
  return { file: posix.basename(filename) || undefined, fetchError };
}

/**
 * The name of the file that holds a model. Only the write route returns it, so this writes the text back as it
 * is, which unloads the model. Undefined if LocalAI does not say, or if it is certainly not <name>.yaml.
 */
export async function rewriteToLearnFile(
  name: string,
  text: string,
  context: Context,
): Promise<string | undefined> {
  if ((await fileExists(`${name}.yaml`, context)) === false) return undefined;
  const { file } = await writeConfig(name, text, {}, context).catch((error: unknown): Written => {
    // LocalAI will not take back a config that has become invalid, such as an alias whose target is gone.
    if (failed(error).status_code === 400) return {};
    throw error;
  });
  return file;
}

/** Adds a model by renaming a scratch config, which is the one way that never overwrites a file. */
export async function createConfig(
  name: string,
  text: string,
  changes: JsonObject,
  context: Context,
): Promise<Written> {
  const finishing = context.uninterrupted();
  const scratch = await addScratch(finishing);
  return writeConfig(scratch, text, changes, finishing).catch(async (error: unknown) => {
    await removeScratch(scratch, finishing);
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
 * Whether the top of the models folder holds this file. No route lists the folder, but a request for any model
 * looks there. Undefined for a name that it does not look for: one with a slash, or that is no valid pattern.
 */
export async function fileExists(file: string, context: Context): Promise<boolean | undefined> {
  if (file.includes("/") || !isPattern(file)) return undefined;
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

/** Throws if a new model could not be written to <name>.yaml and loaded. Gives false if that cannot be known. */
export async function requireFreeFile(name: string, context: Context): Promise<boolean> {
  if (/^\.|[\\/]/.test(name))
    throw new Failure("A new model's name cannot hold a slash or start with a dot. Nothing was sent.");
  const exists = await fileExists(`${name}.yaml`, context);
  if (exists) throw fileIsTaken(name);
  return exists === false;
}

/** Only LocalAI's pin route tells its watchdog which models are pinned. It sends the whole list, so we pin a scratch one. */
export async function announcePins(context: Context): Promise<void> {
  const finishing = context.uninterrupted();
  const name = await addScratch(finishing);
  try {
    requireWritten(await finishing.run(steps.pin, { name, action: "pin" }));
  } finally {
    await removeScratch(name, finishing);
  }
}

/** A name for a config that LocalAI will not load or list, since its file starts with a dot. */
export function hiddenName(purpose: string): string {
  return `.localai-mcp-${purpose}`;
}

/** Writes a config of our own over any of that name. */
export async function overwrite(settings: JsonObject, context: Context): Promise<void> {
  requireWritten(await context.run(steps.putSettings, { request: settings }));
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
  await context.run(steps.queueRemoval, { name: hidden });
}

/** Throws if the file was not written. Gives LocalAI's complaint if it was written and LocalAI failed afterwards. */
function requireWritten(outcome: Outcome): string | undefined {
  if (outcome.ok !== false) return undefined;
  const { ok: _, error, ...fields } = outcome;
  if (outcome.status_code !== 500 || !FETCH_FAILED.test(error)) throw new Failure(error, fields);
  return `The config is saved, but LocalAI then failed to fetch a file that this or another config names. ${error}`;
}
