import type { Context } from "../../runtime/core/feature.js";
import { loadedConfigs } from "../models/references.js";
import { listed } from "../words.js";

/** The models whose config names one of these backends, in words. Undefined if there are none. */
export async function modelsThatNeed(backends: string[], context: Context): Promise<string | undefined> {
  const configs = [...(await loadedConfigs(context))];
  const models = configs.flatMap(([name, { backend }]) => (backends.includes(String(backend)) ? name : []));
  return models.length > 0 ? `the model${models.length > 1 ? "s" : ""} ${listed(models.sort())}` : undefined;
}
