// Works out what deleting a model would take, what must stay, and what would stop working.

import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { agentTasks } from "../agents/task-list.js";
import { yamlText } from "../configs/files.js";
import { listed } from "../words.js";
import { filesOfEntry, findEntry, galleryEntries } from "./gallery.js";
import { filesOf, loadedConfigs, usersOfFile, usersOfModel, withoutSecrets } from "./references.js";

export interface Plan {
  /** The settings from which LocalAI finds the weights to delete. */
  weights: { parameters: { model?: string }; mmproj?: string };
  /** The files that LocalAI will delete, as far as can be known. */
  going: string[];
  staying: string[];
  /** The other models that use the files that stay. */
  sharers: string[];
  dependants: string[];
}

export async function planDeletion(name: string, text: string, context: Context): Promise<Plan> {
  const [others, tasks, gallery] = await Promise.all([
    loadedConfigs(context),
    agentTasks(context),
    // A gallery that cannot be reached must not keep the user from freeing their disk.
    galleryEntries(context).catch(() => []),
  ]);
  // LocalAI goes by the file, which may have changed since it was loaded.
  const config = await withoutSecrets((await yamlText()).settingsIfStandard(text) ?? others.get(name) ?? {});
  others.delete(name);

  const weights = weightsOf(config);
  const [main] = filesOf({ parameters: weights.parameters });
  const entry = findEntry(name, gallery);
  // LocalAI also deletes what it downloaded for the model, which may be any file that the config names.
  const removed = [...new Set([...filesOf(weights), ...(entry ? filesOfEntry(entry) : [])])].filter(
    isInFolder,
  );
  const atRisk = [...removed, ...filesOf(config).filter(isInFolder)];
  const shared = atRisk.filter((file) => usersOfFile(file, others).length > 0);
  const companions = main && shared.includes(main) ? companionsOf(main, gallery.map(filesOfEntry)) : [];
  const staying = [...new Set([...shared, ...companions])];
  return {
    weights,
    // A name without an extension is a folder or a Hugging Face id, and LocalAI deletes neither.
    going: removed.filter((file) => !staying.includes(file) && /\.[a-z]\w*$/i.test(file)),
    staying,
    sharers: [...new Set(shared.flatMap((file) => usersOfFile(file, others)))],
    dependants: [
      ...usersOfModel(name, others),
      ...tasks.flatMap((task) => (task.model === name ? `agent task "${task.name}"` : [])),
    ],
  };
}

export function consequences({ staying, sharers, dependants }: Plan): string[] {
  return [
    ...(staying.length > 0 ? [`These files stay, for ${listed(sharers)}: ${listed(staying)}`] : []),
    ...(dependants.length > 0 ? [`Without it these stop working: ${listed(dependants)}`] : []),
  ];
}

function weightsOf(config: JsonObject): Plan["weights"] {
  // LocalAI keeps artifacts in a shared cache, and leaves them there.
  const [model] = config.artifacts ? [] : valuesAt(config, "parameters.model").map(String);
  const [mmproj] = valuesAt(config, "mmproj").map(String);
  return { parameters: { model }, mmproj };
}

function isInFolder(file: string): boolean {
  return !/^\/|\.\./.test(file);
}

/** Files that these weights need and no config names: further shards, a voice's settings, a folder's contents. */
function companionsOf(weights: string, downloads: string[][]): string[] {
  const [, stem, count = "0"] = /^(.*)-00001-of-(\d{5})\.gguf$/.exec(weights) ?? [];
  const shard = (_: unknown, at: number): string =>
    `${stem}-${String(at + 1).padStart(5, "0")}-of-${count}.gguf`;
  const isOfWeights = (file: string): boolean => `${file}/`.startsWith(`${weights}/`);
  return [
    ...Array.from({ length: Number(count) }, shard),
    ...(weights.endsWith(".onnx") ? [`${weights}.json`] : []),
    ...downloads.filter((files) => files.some(isOfWeights)).flat(),
  ];
}
