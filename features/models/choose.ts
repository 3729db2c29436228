// Left to itself, LocalAI gives a call without a model to a random one, even one that is disabled.

import { listModelCapabilities } from "../../generated/operations/list_model_capabilities.js";
import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, valuesAt } from "../../runtime/core/json.js";
import type { ModelJob, ModelUse } from "../../runtime/core/operation.js";
import { Failure } from "../../runtime/core/outcome.js";
import { readConfig, yamlText } from "../configs/files.js";
import { step } from "../step.js";
import { listed } from "../words.js";
import { configOf, loadedModels, remembered } from "./installed.js";
import { jobsAmong } from "./jobs.js";

type Need = Pick<ModelUse, "vectors" | "mcp"> & { job: ModelJob; except: string[] };

interface Candidate {
  name: string;
  jobs: ModelJob[];
  /** It passes requests on to a service elsewhere, which only its name in a call should bring about. */
  isRemote: boolean;
}

/** The web UI's list, which alone says which models are disabled. */
const listStates = step<JsonObject, { data: { id: string; disabled: boolean; backend: string }[] }, "read">(
  listModelCapabilities,
  { effect: "read", path: "/api/models/capabilities" },
);

export function defaultModel(job: ModelJob, { settings }: Context): string | undefined {
  return settings.defaultModels.find((entry) => entry.startsWith(`${job}=`))?.slice(job.length + 1);
}

/** An enabled model whose main job this is: a loaded one first, and then by name. */
export function chooseModel(need: Need, context: Context): Promise<string> {
  return remembered(`choice for ${JSON.stringify(need)}`, context, async () => {
    const able = (await enabledModels(context)).filter(
      ({ name, jobs }) => jobs.includes(need.job) && !need.except.includes(name),
    );
    const suits = await Promise.all(able.map((candidate) => isSuited(candidate, need, context)));
    const suited = able.filter((_, at) => suits[at]);
    if (suited.length === 0) throw noneSuits(need, able);
    if (need.vectors && suited.length > 1) {
      throw new Failure(
        `Several models could do this, and their vectors cannot be mixed: ${namesOf(suited)}.`,
        {
          next: "Give one as model: the one that made any vectors that these will be compared with.",
        },
      );
    }
    const loaded = suited.length > 1 ? await loadedModels(context) : [];
    const rank = ({ name, isRemote }: Candidate): number =>
      2 * Number(isRemote) + Number(!loaded?.includes(name));
    return suited.reduce((best, candidate) => (rank(candidate) < rank(best) ? candidate : best)).name;
  });
}

/** Sorted by name. LocalAI lists only what the key may use. */
async function enabledModels(context: Context): Promise<Candidate[]> {
  const [abilities, states] = await Promise.all([
    context.lookUp(listModelCapabilities, {}),
    context.lookUp(listStates, {}).catch(() => null),
  ]);
  const stateOf = new Map(states?.data?.map((state) => [state.id, state]));
  return (abilities?.data ?? [])
    .map(({ id = "", capabilities }) => ({
      name: id,
      jobs: jobsAmong(capabilities ?? []),
      isRemote: stateOf.get(id)?.backend === "cloud-proxy",
    }))
    .filter(({ name }) => !stateOf.get(name)?.disabled)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function isSuited(candidate: Candidate, need: Need, context: Context): Promise<boolean> {
  if ((await mainJobOf(candidate, context)) !== need.job) return false;
  return !need.mcp || Object.values((await configOf(candidate.name, context))?.mcp ?? {}).some(Boolean);
}

/** LocalAI adds guesses to a model's jobs, so where there are several, those that its file declares decide. */
async function mainJobOf({ name, jobs }: Candidate, context: Context): Promise<ModelJob | undefined> {
  if (jobs.length === 1) return jobs[0];
  const declared = await declaredJobs(name, context).catch((): ModelJob[] => []);
  return declared.includes("chat") ? "chat" : (declared[0] ?? jobs[0]);
}

async function declaredJobs(name: string, context: Context): Promise<ModelJob[]> {
  const settings = (await yamlText()).settingsOf((await readConfig(name, context)) ?? "{}");
  return jobsAmong(valuesAt(settings, "known_usecases").map(String));
}

function noneSuits({ job, mcp }: Need, able: Candidate[]): Failure {
  const cause = `No enabled model ${mcp ? "has MCP servers" : `has ${job} as its main job`}. Nothing was sent.`;
  return new Failure(cause, {
    next:
      able.length > 0 && !mcp
        ? `These can do it too, if given as model: ${namesOf(able)}.`
        : "Give an installed one as model, or find one with list_installable_models.",
  });
}

function namesOf(candidates: Candidate[]): string {
  return listed(candidates.map(({ name }) => name));
}
