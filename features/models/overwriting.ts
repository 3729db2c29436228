// What an install or an import would overwrite. LocalAI writes <name>.yaml without looking at what is there.

import type { Context } from "../../runtime/core/feature.js";
import { Failure, type Outcome } from "../../runtime/core/outcome.js";
import { type Sources, startJob } from "../configs/claims.js";
import { summary } from "../configs/difference.js";
import {
  changeModel,
  findConfig,
  NO_WEB_UI,
  readConfig,
  requireFreeFile,
  rewriteToLearnFile,
  yamlText,
} from "../configs/files.js";
import { keep } from "../configs/kept.js";
import { forgetModels, installedModels } from "./installed.js";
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
  const settings = await summary((await yamlText()).settingsIfStandard(text) ?? {});
  return `"${name}" is installed, and its config would be replaced (and ${RESTORABLE}). It now has ${settings}`;
}

/** Runs an install or import, having kept whatever it may overwrite. `start` is told the models at risk. */
export async function overwriting(
  { name, files, tool }: { name: string | undefined; files: Sources; tool: string },
  context: Context,
  start: (atRisk: string[]) => Promise<Outcome>,
): Promise<Outcome> {
  const run = async (): Promise<Outcome> => {
    const atRisk = await (name === undefined ? keepAll(tool, context) : keepOccupant(name, tool, context));
    return startJob(name, files, context, () => start(atRisk)).finally(() => forgetModels(context));
  };
  return name === undefined ? run() : changeModel(name, context, run);
}

async function keepAll(tool: string, context: Context): Promise<string[]> {
  const models = await forEachModel(context, async (name) => {
    const found = await findConfig(name, context);
    if (typeof found === "object") await keep(name, found.text, tool, context);
  });
  return models.map(([name]) => name);
}

async function keepOccupant(name: string, tool: string, context: Context): Promise<string[]> {
  const text = (await isTaken(name, context)) ? await readConfig(name, context) : undefined;
  if (text === undefined) return [];
  if ((await rewriteToLearnFile(name, text, context)) !== `${name}.yaml`) {
    throw new Failure(
      `"${name}" is installed, but is not known to be in ${name}.yaml, the file that LocalAI would overwrite. Nothing was changed.`,
      { next: "Choose another name, or delete that model first." },
    );
  }
  await keep(name, text, tool, context);
  return [name];
}

export function replacedNote(name: string): string {
  return `This replaces the config of "${name}". The old one is ${RESTORABLE}.`;
}

/** Whether a model has this name. Throws if none has, and yet its file exists. */
async function isTaken(name: string, context: Context): Promise<boolean> {
  if ((await installedModels(context)).includes(name)) return true;
  if (await requireFreeFile(name, context)) return false;
  throw new Failure(
    `LocalAI cannot be asked whether ${name}.yaml exists, and would overwrite it. Nothing was changed.`,
    {
      next: "Give a name of letters, digits, dots and hyphens.",
    },
  );
}
