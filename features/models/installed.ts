import { listModels } from "../../generated/operations/list_models.js";
import type { Context } from "../../runtime/core/feature.js";

/** The names of the installed models, aliases included. */
export async function installedModels(context: Context): Promise<string[]> {
  const answer = await context.lookUp(listModels, {});
  return (answer?.data ?? []).flatMap(({ id }) => id ?? []);
}
