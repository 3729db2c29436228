// Before anything is generated, settles which model and which seed it is to be, and names both in the result.

import { operations } from "../../generated/catalog.js";
import type { Context, Hook, Wrap } from "../../runtime/core/feature.js";
import { valuesAt, withValueAt } from "../../runtime/core/json.js";
import type { ModelJob, ModelUse, Operation } from "../../runtime/core/operation.js";
import { Failure, failed, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { chooseModel, defaultModel } from "./choose.js";
import { configOf, loadedModels } from "./installed.js";
import { requireInstalled } from "./named.js";
import { seedFor } from "./seeds.js";

/** A quicker call is not worth a look at whether its model was loaded. */
const SLOW_MS = 500;

export const settleModelAndSeed: Hook[] = operations.flatMap((operation: Operation) =>
  operation.runs ? { operationName: operation.name, wrap: settling(operation, operation.runs) } : [],
);

function settling(operation: Operation, use: ModelUse): Wrap {
  return async (given, next, context) => {
    const runOn = async (model: string): Promise<Outcome> => {
      const seed = use.seedAt ? await seedFor(model, valuesAt(given, use.seedAt)[0], context) : undefined;
      const withModel = withValueAt(given, use.modelAt, model);
      const input = use.seedAt ? withValueAt(withModel, use.seedAt, seed) : withModel;
      const outcome = await noteLoading(model, context, next(input));
      return outcome.ok === false ? { ...outcome, model } : { model, seed, ...outcome };
    };
    const { job, vectors, mcp } = use;
    const [named] = valuesAt(given, use.modelAt).map(String);
    if (named) await requireInstalled(named, operation, given, context);
    const wanted = named ?? (job && !mcp ? await installedDefault(job, operation, context) : undefined);
    if (wanted) return runOn(wanted);
    if (!job) return next(given);

    // Without its web UI, LocalAI shows that a model is disabled only by refusing it.
    for (const except: string[] = []; ; ) {
      const model = await chooseModel({ job, vectors, mcp, except }, context);
      const outcome = await runOn(model);
      if (outcome.ok !== false || outcome.status_code !== 403 || !outcome.error.includes("is disabled"))
        return outcome;
      except.push(model);
    }
  };
}

async function installedDefault(
  job: ModelJob,
  operation: Operation,
  context: Context,
): Promise<string | undefined> {
  const preferred = defaultModel(job, context);
  if (!preferred) return undefined;
  await requireInstalled(preferred, operation, {}, context).catch((error: unknown) => {
    const { error: cause, next } = failed(error);
    throw new Failure(`The ${job} model in LOCALAI_MCP_DEFAULT_MODELS cannot be used. ${cause}`, { next });
  });
  return preferred;
}

/** Tells the model why a call was slow, so that it does not take the time of a first call for the usual one. */
async function noteLoading(model: string, context: Context, work: Promise<Outcome>): Promise<Outcome> {
  let wasLoading: Promise<boolean> | undefined;
  const timer = setTimeout(() => {
    wasLoading = isAbsent(model, context);
  }, SLOW_MS);
  const outcome = await work.finally(() => clearTimeout(timer));
  // A model that never shows as loaded, such as a router, was not being loaded either.
  const hasLoaded = outcome.ok && (await wasLoading) && !(await isAbsent(model, context));
  return hasLoaded ? withNotes(outcome, "This time includes loading the model.") : outcome;
}

async function isAbsent(model: string, context: Context): Promise<boolean> {
  const loaded = await loadedModels(context);
  return loaded !== undefined && !loaded.includes((await configOf(model, context))?.name ?? model);
}
