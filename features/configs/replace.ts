import { preloadModel } from "../../generated/operations/preload_model.js";
import type { Context } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { type Done, failed, withNotes } from "../../runtime/core/outcome.js";
import { forgetModels, loadedModels } from "../models/installed.js";
import { filesOf } from "../models/references.js";
import { refuseDoomedFiles } from "./claims.js";
import { announcePins, createConfig, type Written, writeConfig, yamlText } from "./files.js";

export interface Replacement {
  name: string;
  /** The text that the file holds now, or undefined for a new model. */
  before: string | undefined;
  after: string;
  /** Whatever in `after` is new, for policy to judge. */
  changes: JsonObject;
}

/** Writes a model's config, and makes the running LocalAI follow it: its watchdog, and the loaded model. */
export async function replaceConfig(replacement: Replacement, context: Context): Promise<Done> {
  const { name, before, after, changes } = replacement;
  const { settingsOf } = await yamlText();
  const { pinned, disabled } = settingsOf(after);
  const wasPinned = before !== undefined && /\bpinned\b/.test(before);
  await refuseDoomedFiles(filesOf(changes), context);
  const wasLoaded = (await loadedModels(context))?.includes(name);

  const write = before === undefined ? createConfig : writeConfig;
  const { file, fetchError }: Written = await write(name, after, changes, context.uninterrupted());
  forgetModels(context);
  if (pinned || wasPinned) await announcePins(context);

  // Every write unloads the model. A pinned one should stay loaded, and unpinning should not unload it either.
  const isWanted = wasLoaded && !disabled;
  const loading = isWanted && (pinned || "pinned" in changes) ? await loadAgain(name, context) : undefined;
  const unloaded = isWanted && "It was unloaded, and takes the new settings when it is next used.";
  return withNotes(saved(name, file), fetchError, loading ?? unloaded);
}

export function saved(name: string, filename?: string): Done {
  const data = { success: true, message: `The config of "${name}" is saved.`, filename };
  return { ok: true, status_code: 200, data };
}

async function loadAgain(model: string, context: Context): Promise<string> {
  const outcome = await context.run(preloadModel, { request: { model } }).catch(failed);
  return outcome.ok === false
    ? `LocalAI unloaded it to save the config, and it could not be loaded again. ${outcome.error}`
    : "It was loaded again.";
}
