import { getModelConfig } from "../../generated/operations/get_model_config.js";
import type { Context } from "../../runtime/core/feature.js";
import { nullIfNotFound } from "../../runtime/core/outcome.js";
import { installedModels } from "../models/installed.js";

const MOST_NAMED = 10;

/** The models whose config names one of these backends, in words. Undefined if there are none. */
export async function modelsThatNeed(backends: string[], context: Context): Promise<string | undefined> {
  const models: string[] = [];
  for (const name of (await installedModels(context)).sort()) {
    // A loose file of weights is listed as a model, but has no config.
    const config = await context.lookUp(getModelConfig, { name }).catch(nullIfNotFound);
    if (backends.some((backend) => backend === config?.backend)) models.push(name);
  }
  if (models.length === 0) return undefined;
  const others = models.length > MOST_NAMED ? ` and ${models.length - MOST_NAMED} more` : "";
  return `the model${models.length > 1 ? "s" : ""} ${models.slice(0, MOST_NAMED).join(", ")}${others}`;
}
