import { getModelConfig } from "../../generated/operations/get_model_config.js";
import type { Context } from "../../runtime/core/feature.js";

/** The settings that decide what becomes of a request's arguments. */
export interface ModelConfig {
  alias?: string;
  backend?: string;
  context_size?: number;
  parameters?: { max_tokens?: number };
  template?: { edit?: string };
}

/** The config that serves a model's name. Undefined where it cannot be read, as with a key that is no admin's. */
export async function configOf(model: unknown, context: Context): Promise<ModelConfig | undefined> {
  const read = async (name: string): Promise<ModelConfig | undefined> =>
    (await context.lookUp(getModelConfig, { name }).catch(() => null)) ?? undefined;
  if (typeof model !== "string") return undefined;
  const config = await read(model);
  return config?.alias ? read(config.alias) : config;
}
