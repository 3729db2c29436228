// What an install or an import would overwrite. LocalAI writes <name>.yaml without looking at what is there.

import type { Context } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { summary } from "../configs/difference.js";
import {
  changeModel,
  isInOwnFile,
  NO_WEB_UI,
  readConfig,
  requireFreeFile,
  yamlText,
} from "../configs/files.js";
import { keep } from "../configs/kept.js";
import { installedModels } from "./installed.js";
import { forEachModel } from "./references.js";

const RESTORABLE = "kept for restore_model_config";

/** What installing under this name would replace, as a sentence. Undefined stands for a name that LocalAI picks. */
export async function describeOverwriting(name: string | undefined, context: Context): Promise<string> {
  if (name === undefined)
    return `LocalAI picks the name. If a model already has it, its config is replaced, and ${RESTORABLE}`;
  if (!(await isTaken(name, context))) return `It will be called "${name}", and replaces nothing`;
  const text = await readConfig(name, context);
  if (text === undefined)
    return `"${name}" is installed, and its config would be lost for good: ${NO_WEB_UI}`;
  const settings = await summary((await yamlText()).settingsOf(text));
  return `"${name}" is installed, and its config would be replaced (and ${RESTORABLE}). It now has ${settings}`;
}

/** Keeps whatever `tool` is about to overwrite, and gives the names of the models that it may replace. */
export async function prepareToOverwrite(
  name: string | undefined,
  tool: string,
  context: Context,
): Promise<string[]> {
  if (name === undefined) {
    const kept = await forEachModel(context, async (model) => {
      // A bare file has no config to lose.
      const text = await readConfig(model, context).catch(() => undefined);
      if (text !== undefined) await keep(model, text, tool, context);
    });
    return kept.map(([model]) => model);
  }
  return changeModel(name, context, async () => {
    if (!(await isTaken(name, context))) return [];
    const text = await readConfig(name, context);
    if (text === undefined) return [];
    if (!(await isInOwnFile(name, text, context))) {
      throw new Failure(
        `"${name}" is installed, but not in ${name}.yaml, so LocalAI would add a second config of that name instead of replacing it. Nothing was changed.`,
        { next: "Choose another name, or delete that model first." },
      );
    }
    await keep(name, text, tool, context);
    return [name];
  });
}

export function replacedNote(name: string): string {
  return `This replaces the config of "${name}". The old one is ${RESTORABLE}.`;
}

/** Whether a model has this name. Throws if none has, and yet its file exists. */
async function isTaken(name: string, context: Context): Promise<boolean> {
  if ((await installedModels(context)).includes(name)) return true;
  await requireFreeFile(name, context);
  return false;
}
