import { getModelConfig } from "../../generated/operations/get_model_config.js";
import { getSystemInfo } from "../../generated/operations/get_system_info.js";
import { listModels } from "../../generated/operations/list_models.js";
import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt } from "../../runtime/core/json.js";

/** Long enough to spare a burst of calls their look-ups, and short enough to notice what others change. */
const REMEMBERED_MS = 5000;

type Memory = Map<string, { value: unknown; until: number }>;

/** One cache for each server, keyed by its settings, since one process can embed several. */
const memories = new WeakMap<Context["settings"], Memory>();

/** The names of the installed models that the key may use, aliases included. */
export async function installedModels(context: Context): Promise<string[]> {
  const answer = await context.lookUp(listModels, {});
  return (answer?.data ?? []).flatMap(({ id }) => id ?? []);
}

/** Undefined when LocalAI does not say, as to a key without admin rights. */
export async function loadedModels(context: Context): Promise<string[] | undefined> {
  return context.lookUp(getSystemInfo, {}).then(
    (system) => valuesAt(system, "loaded_models.id").map(String),
    () => undefined,
  );
}

/** The settings that decide what becomes of a request's arguments. */
export interface ServingConfig extends JsonObject {
  name?: string;
  alias?: string;
  backend?: string;
  disabled?: boolean;
  context_size?: number;
  parameters?: { model?: string; max_tokens?: number; seed?: number | string };
  template?: { edit?: string; chat?: string; chat_message?: string; use_tokenizer_template?: boolean };
}

/**
 * The config that serves a name, through any alias, as LocalAI has loaded it. Undefined where it cannot be
 * read, as with a key that is no admin's.
 */
export async function configOf(model: unknown, context: Context): Promise<ServingConfig | undefined> {
  const read = async (name: string): Promise<ServingConfig | undefined> =>
    (await context.lookUp(getModelConfig, { name }).catch(() => null)) ?? undefined;
  if (typeof model !== "string") return undefined;
  return remembered(`config of ${model}`, context, async () => {
    const config = await read(model);
    return config?.alias ? read(config.alias) : config;
  });
}

/** A recent answer about the models if there is one that `isEnough`, and otherwise a new one. */
export async function remembered<Value>(
  question: string,
  context: Context,
  ask: () => Promise<Value>,
  isEnough: (value: Value) => boolean = () => true,
): Promise<Value> {
  const memory: Memory = memories.get(context.settings) ?? new Map();
  memories.set(context.settings, memory);
  const known = memory.get(question);
  if (known && performance.now() < known.until && isEnough(known.value as Value)) return known.value as Value;
  const value = await ask();
  // A look-up that gives up quietly, when its call is cancelled, must not answer for other calls.
  if (!context.signal.aborted) memory.set(question, { value, until: performance.now() + REMEMBERED_MS });
  return value;
}

export function forgetModels({ settings }: Context): void {
  memories.delete(settings);
}
