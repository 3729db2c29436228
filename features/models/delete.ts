import { deleteModel, type Request, type Response } from "../../generated/operations/delete_model.js";
import { estimateModelVram } from "../../generated/operations/estimate_model_vram.js";
import { type Context, hook, type Next } from "../../runtime/core/feature.js";
import { isObject } from "../../runtime/core/json.js";
import { messageOf, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { unguessable } from "../../runtime/files/outputs.js";
import { DELETED, startJob } from "../configs/claims.js";
import {
  changeModel,
  type Found,
  fileExists,
  findConfig,
  hiddenName,
  NO_WEB_UI,
  rewriteToLearnFile,
  textIn,
  writeConfig,
  yamlText,
} from "../configs/files.js";
import { keep } from "../configs/kept.js";
import { queueRemoval, reread } from "../configs/steps.js";
import { listed } from "../words.js";
import { consequences, type Plan, planDeletion } from "./deletion-plan.js";
import { removeGuards, withGuards } from "./guards.js";
import { installedModels } from "./installed.js";

const UNCHECKED = `${NO_WEB_UI}: that file may hold a model of another name, other models may use its weights, and it cannot be kept`;

/** LocalAI deletes <name>.yaml and its weights, whichever model that file holds and whoever else uses them. */
export const deleteOnlyThatModel = hook(
  deleteModel,
  (input, next, context) => changeModel(input.name, context, () => remove(input, next, context)),
  async ({ name }, context) => {
    const found = await findConfig(name, context);
    if (found === "file gone") return `stop listing "${name}", whose file is already gone`;
    const text = await textIn(found, name);
    if (text === undefined) return `delete ${name}.yaml and the weights that it names. ${UNCHECKED}`;
    const plan = await planDeletion(name, text, context);
    const size = plan.staying.length === 0 ? await sizeOf(name, context) : "";
    const files = plan.going.length > 0 ? `, and for good its files ${listed(plan.going)}${size}` : "";
    const sentences = [`delete the model "${name}"${files}`, ...consequences(plan)];
    return [...sentences, "Its config is kept for restore_model_config"].join(". ");
  },
);

async function remove(input: Request, next: Next<Request, Response>, context: Context): Promise<Outcome> {
  const { name } = input;
  const found = await findConfig(name, context);
  if (await unlistIfFileIsGone(found, name, context))
    return { ok: true, state: "completed", note: "Its file was already gone." };
  const text = await textIn(found, name);
  if (text === undefined) return withNotes(await next(input), `${UNCHECKED}.`);
  // A config that was added or changed by hand, and not yet read, may use the same files.
  await context.run(reread, {});
  const plan = await planDeletion(name, text, context);
  // Deleting is how a full disk gets freed, so it goes ahead even if no copy can be kept.
  const notKept = await keep(name, text, deleteModel.name, context).then(() => undefined, messageOf);

  const doomed = new Map(
    [...plan.going, ...plan.staying].map((file) => [file, plan.going.includes(file) ? DELETED : "kept"]),
  );
  const outcome = await startJob(name, doomed, context, async () => {
    await removeGuards(plan.going, context);
    return withGuards(plan.staying, context, async () => {
      const deletable = await deletableName(name, text, plan, context);
      return unlessDeleted(await next({ ...input, name: deletable }), deletable, context);
    });
  });
  const data = isObject(outcome.data) ? { ...outcome.data, gallery_element_name: name } : outcome.data;
  const hasTwin =
    outcome.ok &&
    !(await unlistIfFileIsGone(await findConfig(name, context), name, context)) &&
    (await installedModels(context)).includes(name);
  return withNotes(
    { ...outcome, data },
    notKept,
    ...consequences(plan).map((sentence) => `${sentence}.`),
    hasTwin && "A second file also has this name, and has now taken its place.",
  );
}

/** The name under which LocalAI will delete the right file. A model in any other file is first moved. */
async function deletableName(
  name: string,
  text: string,
  { weights }: Plan,
  context: Context,
): Promise<string> {
  if ((await rewriteToLearnFile(name, text, context)) === `${name}.yaml`) return name;
  const hidden = hiddenName(unguessable());
  // Not the whole text, which LocalAI may refuse.
  await writeConfig(name, (await yamlText()).textOf({ name: hidden, ...weights }), {}, context);
  return hidden;
}

/** After a deletion LocalAI fetches what other models lack, and calls the deletion failed if that fails. */
async function unlessDeleted(outcome: Outcome, name: string, context: Context): Promise<Outcome> {
  if (outcome.ok !== false || outcome.state !== "failed") return outcome;
  if ((await fileExists(`${name}.yaml`, context)) !== false) return outcome;
  const { error, job_id } = outcome;
  return {
    ok: true,
    job_id,
    state: "completed",
    note: `It is deleted, though LocalAI reported this. ${error}`,
  };
}

/** Asking LocalAI to delete a model makes it stop listing it, whether or not there is a file to delete. */
async function unlistIfFileIsGone(found: Found, name: string, context: Context): Promise<boolean> {
  if (found !== "file gone" || (await fileExists(`${name}.yaml`, context)) !== false) return false;
  return (await context.run(queueRemoval, { name })).ok === true;
}

async function sizeOf(model: string, context: Context): Promise<string> {
  const estimate = await context.lookUp(estimateModelVram, { request: { model } }).catch(() => null);
  return estimate?.size_bytes ? ` (${estimate.size_display})` : "";
}
