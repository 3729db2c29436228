import { deleteModel, type Request, type Response } from "../../generated/operations/delete_model.js";
import { estimateModelVram } from "../../generated/operations/estimate_model_vram.js";
import { type Context, hook, type Next } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { Failure, failed, messageOf, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { unguessable } from "../../runtime/files/outputs.js";
import { agentTasks } from "../agents/task-list.js";
import {
  changeModel,
  fileExists,
  hiddenName,
  isInOwnFile,
  NO_WEB_UI,
  readConfig,
  writeConfig,
  yamlText,
} from "../configs/files.js";
import { keep } from "../configs/kept.js";
import { removeFile } from "../configs/steps.js";
import { listed } from "../words.js";
import { filesOfEntry, galleryEntries } from "./gallery.js";
import { releaseLeftovers, sparing } from "./guards.js";
import { installedModels } from "./installed.js";
import { filesOf, loadedConfigs, usersOfFile, usersOfModel } from "./references.js";

const UNCHECKED = `${NO_WEB_UI}: the config cannot be kept, and other models that use its files cannot be found`;

interface Plan {
  config: JsonObject;
  going: string[];
  staying: string[];
  /** The other models that use the files that stay. */
  sharers: string[];
  /** What will stop working without this model. */
  dependants: string[];
}

/** LocalAI deletes <name>.yaml and its weights, whichever model that file holds and whoever else uses them. */
export const deleteOnlyThatModel = hook(
  deleteModel,
  (input, next, context) => changeModel(input.name, context, () => remove(input, next, context)),
  async ({ name }, context) => {
    const plan = await planDeletion(name, context);
    if (!plan) return `delete ${name}.yaml and the weights that it names. ${UNCHECKED}`;
    const size = plan.staying.length === 0 ? await sizeOf(name, context) : "";
    const files = plan.going.length > 0 ? `, and for good its files ${listed(plan.going)}${size}` : "";
    const sentences = [`delete the model "${name}"${files}`, ...consequences(plan)];
    return [...sentences, "Its config is kept for restore_model_config"].join(". ");
  },
);

async function remove(input: Request, next: Next<Request, Response>, context: Context): Promise<Outcome> {
  const { name } = input;
  if (await forgetIfFileIsGone(name, context))
    return { ok: true, state: "completed", note: "Its file was already gone." };
  const text = await readConfig(name, context);
  const plan = await planDeletion(name, context);
  if (text === undefined || !plan) return withNotes(await next(input), `${UNCHECKED}.`);
  if (/^\s*- /.test(text.replaceAll(/^\s*(#.*|---)$/gm, ""))) {
    throw new Failure(
      `"${name}" is in a file that lists several models, and LocalAI can only delete a whole file.`,
      {
        next: "Ask the user to remove it from that file by hand.",
      },
    );
  }
  // Deleting is how a full disk gets freed, so it goes ahead even if no copy can be kept.
  const notKept = await keep(name, text, deleteModel.name, context).then(() => undefined, messageOf);

  await releaseLeftovers(plan.going, context);
  const outcome = await sparing(plan.staying, context, async () =>
    next({ ...input, name: await deletableName(name, text, plan.config, context) }),
  );
  if (outcome.ok === false) return outcome;
  const hasTwin =
    outcome.ok &&
    !(await forgetIfFileIsGone(name, context)) &&
    (await installedModels(context)).includes(name);
  const notes = [notKept, ...consequences(plan).map((sentence) => `${sentence}.`)];
  if (hasTwin) notes.push("A second file also has this name, and has now taken its place.");
  const data = isObject(outcome.data) ? { ...outcome.data, gallery_element_name: name } : outcome.data;
  return withNotes({ ...outcome, data }, ...notes);
}

/** The name under which LocalAI will delete the right file. A model in any other file is first moved. */
async function deletableName(
  name: string,
  text: string,
  config: JsonObject,
  context: Context,
): Promise<string> {
  if (await isInOwnFile(name, text, context)) return name;
  const hidden = hiddenName(unguessable());
  // These are all that LocalAI reads to find the weights, and it accepts them where the whole text is invalid.
  const [model] = config.artifacts ? [] : valuesAt(config, "parameters.model");
  const stub = (await yamlText()).textOf({ name: hidden, parameters: { model }, mmproj: config.mmproj });
  await writeConfig(name, stub, {}, context);
  return hidden;
}

/**
 * LocalAI goes on listing a model whose file is gone, as when it read the folder while the deletion was
 * queued. Asking it to delete the model makes it forget.
 */
async function forgetIfFileIsGone(name: string, context: Context): Promise<boolean> {
  const { error = "" } = await readConfig(name, context).then(() => ({ error: undefined }), failed);
  if (!/no such file/.test(error) || (await fileExists(`${name}.yaml`, context))) return false;
  return (await context.run(removeFile, { name })).ok === true;
}

/** Undefined when LocalAI shows no config of that name. */
async function planDeletion(name: string, context: Context): Promise<Plan | undefined> {
  const [others, tasks] = await Promise.all([loadedConfigs(context), agentTasks(context)]);
  const config = others.get(name);
  if (!config) return readConfig(name, context).then(() => undefined);
  others.delete(name);
  // LocalAI deletes nothing outside its models folder.
  const files = filesOf(config).filter((file) => !/^\/|\.\./.test(file));
  const shared = files.filter((file) => usersOfFile(file, others).length > 0);
  const [weights] = filesOf({ parameters: config.parameters });
  const companions = weights && shared.includes(weights) ? await companionsOf(weights, context) : [];
  const staying = [...new Set([...shared, ...companions])];
  return {
    config,
    going: files.filter((file) => !staying.includes(file)),
    staying,
    sharers: [...new Set(shared.flatMap((file) => usersOfFile(file, others)))],
    dependants: [
      ...usersOfModel(name, others),
      ...tasks.flatMap((task) => (task.model === name ? `agent task "${task.name}"` : [])),
    ],
  };
}

/** Files that these weights need and no config names: further shards, a voice's settings, a folder's contents. */
async function companionsOf(weights: string, context: Context): Promise<string[]> {
  const [, stem, count = "0"] = /^(.*)-00001-of-(\d{5})\.gguf$/.exec(weights) ?? [];
  const shards = Array.from(
    { length: Number(count) },
    (_, at) => `${stem}-${`${at + 1}`.padStart(5, "0")}-of-${count}.gguf`,
  );
  const isOfWeights = (file: string): boolean => `${file}/`.startsWith(`${weights}/`);
  const downloads = (await galleryEntries(context).catch(() => [])).map(filesOfEntry);
  const voiceSettings = weights.endsWith(".onnx") ? [`${weights}.json`] : [];
  return [...shards, ...voiceSettings, ...downloads.filter((files) => files.some(isOfWeights)).flat()];
}

function consequences({ staying, sharers, dependants }: Plan): string[] {
  return [
    ...(staying.length > 0 ? [`These files stay, for ${listed(sharers)}: ${listed(staying)}`] : []),
    ...(dependants.length > 0 ? [`Without it these stop working: ${listed(dependants)}`] : []),
  ];
}

async function sizeOf(model: string, context: Context): Promise<string> {
  const estimate = await context.lookUp(estimateModelVram, { request: { model } }).catch(() => null);
  return estimate?.size_bytes ? ` (${estimate.size_display})` : "";
}
