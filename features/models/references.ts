// What the installed models' configs refer to: files, and each other.

import { posix } from "node:path";
import { getModelConfig } from "../../generated/operations/get_model_config.js";
import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { nullIfNotFound } from "../../runtime/core/outcome.js";
import { installedModels } from "./installed.js";

const AT_ONCE = 8;

/** Settings that hold a path, which may be a folder's. */
const PATH_SETTINGS = [
  "parameters.model",
  "mmproj",
  "draft_model",
  "lora_adapter",
  "lora_adapters",
  "lora_base",
  "diffusers.clip_model",
  "diffusers.control_net",
  "tts.audio_path",
  "download_files.filename",
];
/** Settings that each backend reads in its own way, as in `vae_path:ae.safetensors`. */
const OPTION_SETTINGS = ["options", "engine_args"];
const MODEL_SETTINGS = ["alias", "router", "pipeline", "pii", "compression"];

export type Configs = Map<string, JsonObject>;

/** Every config as LocalAI has loaded it, by name. Empty when LocalAI runs without its web UI. */
export async function loadedConfigs(context: Context): Promise<Configs> {
  const configs = await forEachModel(context, (name) =>
    context.lookUp(getModelConfig, { name }).catch(nullIfNotFound),
  );
  const found = configs.flatMap(([name, config]) => (config ? [[name, config] as const] : []));
  return new Map(await withoutSecrets(found));
}

/** Mask a config before taking it apart: once a secret is cut from its name, masking would not know it. */
export async function withoutSecrets<Value>(value: Value): Promise<Value> {
  return (await import("../../runtime/policy/masking.js")).maskSecrets(value);
}

/** Asks about every installed model, a few at a time. */
export async function forEachModel<Answer>(
  context: Context,
  ask: (name: string) => Promise<Answer>,
): Promise<[name: string, Answer][]> {
  const names = await installedModels(context);
  const answers: [string, Answer][] = [];
  for (let at = 0; at < names.length; at += AT_ONCE) {
    const asked = names
      .slice(at, at + AT_ONCE)
      .map(async (name): Promise<[string, Answer]> => [name, await ask(name)]);
    answers.push(...(await Promise.all(asked)));
  }
  return answers;
}

/** The files that a config names, most of them relative to the models folder. */
export function filesOf(config: JsonObject): string[] {
  const pieces = textsAt(config, OPTION_SETTINGS)
    .filter((option) => !option.includes("://"))
    .flatMap((option) => option.split(/[:=,]/));
  const paths = [
    ...textsAt(config, PATH_SETTINGS),
    ...pieces.filter((piece) => /\/|\.[a-z]\w*$/i.test(piece)),
  ];
  // LocalAI saves a download under the last part of its address.
  const local = (path: string): string =>
    path.includes("://") ? posix.basename(path.replace(/[?#].*/, "")) : path;
  return [...new Set(paths.map((path) => posix.normalize(local(path.trim())).replace(/\/$/, "")))];
}

/** The models whose configs name this file, or a folder that holds it, or something inside it. */
export function usersOfFile(file: string, configs: Configs): string[] {
  const isInside = (inner: string, outer: string): boolean =>
    inner.startsWith("/") && !outer.startsWith("/")
      ? `${inner}/`.includes(`/${outer}/`)
      : `${inner}/`.startsWith(`${outer}/`);
  const uses = (path: string): boolean => isInside(path, file) || isInside(file, path);
  return [...configs].flatMap(([name, config]) => (filesOf(config).some(uses) ? name : []));
}

/** The aliases, routers and other models that pass their work on to this one. */
export function usersOfModel(model: string, configs: Configs): string[] {
  return [...configs].flatMap(([name, config]) =>
    textsAt(config, MODEL_SETTINGS).includes(model) ? `${config.alias ? "alias" : "model"} "${name}"` : [],
  );
}

function textsAt(config: JsonObject, paths: string[]): string[] {
  const textsIn = (value: unknown): string[] => {
    if (typeof value === "string") return value ? [value] : [];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
  };
  return paths.flatMap((path) => textsIn(valuesAt(config, path)));
}
