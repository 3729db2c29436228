import { preloadModel } from "../../generated/operations/preload_model.js";
import { reloadModels } from "../../generated/operations/reload_models.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { Failure, withNotes } from "../../runtime/core/outcome.js";
import { findConfig, yamlText } from "../configs/files.js";
import { listed } from "../words.js";
import { configOf, forgetModels } from "./installed.js";
import { forEachModel } from "./references.js";

/** LocalAI loads an alias as an empty model of its own, and loads a disabled model that no request can use. */
export const preloadTheRealModel = hook(preloadModel, async (input, next, context) => {
  // It may have been enabled a moment ago, through another worker.
  forgetModels(context);
  const config = await configOf(input.request.model, context);
  const model = config?.name ?? input.request.model;
  if (!config?.disabled) return next({ ...input, request: { ...input.request, model } });
  throw new Failure(`"${model}" is disabled, so no request could use it. Nothing was loaded.`, {
    next: "Ask the user whether to enable it with set_model_enabled_state.",
  });
});

/** LocalAI reports success however many files it skipped, and keeps the settings that it had for those. */
export const reportSkippedFiles = hook(reloadModels, async (input, next, context) => {
  const outcome = await next(input).finally(() => forgetModels(context));
  if (!outcome.ok) return outcome;
  const problems = await forEachModel(context, (name) => problemWithFile(name, context)).catch(() => []);
  const stale = problems.flatMap(([name, problem]) => (problem ? `"${name}" (${problem})` : []));
  return withNotes(
    outcome,
    stale.length > 0 && `These may still have their old settings, until LocalAI restarts: ${listed(stale)}.`,
    "LocalAI skips a file that it finds invalid, and says so only in its log.",
  );
});

async function problemWithFile(name: string, context: Context): Promise<string | undefined> {
  const found = await findConfig(name, context);
  if (typeof found === "string") return found === "file gone" ? "its file is gone" : undefined;
  return (await yamlText()).problemWith(found.text, name);
}
