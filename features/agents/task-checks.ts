// LocalAI saves tasks that it will never run, or not as they were written. These checks come first.

import { createAgentTask } from "../../generated/operations/create_agent_task.js";
import { getModelConfig } from "../../generated/operations/get_model_config.js";
import type { SchemaTask } from "../../generated/types.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { type JsonObject, withoutEmpty } from "../../runtime/core/json.js";
import { Failure, messageOf, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { findJobRunner, JOBS_NEVER_RUN, noJobRunner } from "./job-runner.js";
import { refuseBrokenTemplate } from "./prompt-template.js";
import { withFreeName } from "./task-names.js";

const CLUSTER_SCHEDULE =
  "a task's first scheduled run starts within seconds, whatever its cron says, and later runs keep the " +
  "cron's interval from then on, not its times";

export const checkNewTask = hook(createAgentTask, (input, next, context) =>
  saveIfRunnable(input.request, input, context, () => next(input)),
);

/** Checks the fields that are new or changed, and then runs `save`. `input` carries the user's consent. */
export async function saveIfRunnable(
  fields: SchemaTask,
  input: JsonObject,
  context: Context,
  save: () => Promise<Outcome>,
): Promise<Outcome> {
  const { name, model, prompt } = fields;
  if (prompt) refuseBrokenTemplate(prompt);
  if (model) await refuseModelWithoutTools(model, context);
  const checkAndSave = async (): Promise<Outcome> => {
    const note = await checkAgainstRunner(fields, input, context);
    return withNotes(await save(), note);
  };
  return name ? withFreeName(name, context, checkAndSave) : checkAndSave();
}

async function refuseModelWithoutTools(model: string, context: Context): Promise<void> {
  // Bare weights have no config, and so no servers. Any other failure leaves the question open, as when
  // the key may not read configs.
  const config = await context
    .lookUp(getModelConfig, { name: model })
    .catch((error: unknown): JsonObject | null =>
      /configuration not found/.test(messageOf(error)) ? {} : null,
    );
  if (!config || withoutEmpty(config.mcp)) return;
  const cause = `"${model}" has no MCP servers in its config, so every run would fail. Nothing was sent.`;
  throw new Failure(cause, {
    next: config.alias
      ? `Tasks do not follow aliases. Name "${config.alias}" itself.`
      : "Choose a model that has some, or first set its mcp.remote with update_model_config.",
  });
}

/** Refuses what this LocalAI's job runner would ignore, and gives any warning that the result should carry. */
async function checkAgainstRunner(
  { cron, multimedia_sources: sources }: SchemaTask,
  input: JsonObject,
  context: Context,
): Promise<string | undefined> {
  const runner = await findJobRunner(context);
  if (runner === "standalone") return undefined;
  if (runner === "none") {
    if (cron) throw noJobRunner();
    return JOBS_NEVER_RUN;
  }
  if (sources?.length) {
    throw new Failure("A LocalAI cluster neither saves nor fetches multimedia_sources. Nothing was sent.", {
      next: "Leave them out. The prompt can name the address, if the model has a tool that fetches it.",
    });
  }
  if (!cron) return undefined;
  context.requireConsent(`set a schedule on a LocalAI cluster, where ${CLUSTER_SCHEDULE}`, input);
  return `On this cluster ${CLUSTER_SCHEDULE}.`;
}
