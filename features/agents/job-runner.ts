// What runs agent jobs depends on how LocalAI was started, and in one set-up nothing does.

import { getAgentJob } from "../../generated/operations/get_agent_job.js";
import { getFeatures } from "../../generated/operations/get_features.js";
import { runAgentJob } from "../../generated/operations/run_agent_job.js";
import { runAgentTask } from "../../generated/operations/run_agent_task.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure, nullIfNotFound } from "../../runtime/core/outcome.js";
import { authStatus } from "../auth-status.js";

export const JOBS_NEVER_RUN =
  "This LocalAI never starts agent jobs, by hand or on a schedule: v4.9.0 does not for a caller with a key " +
  "while its agents are on. They run if it is started with LOCALAI_DISABLE_AGENTS=true, which also turns " +
  "off collections.";

/** With agents on, a standalone LocalAI gives each user a job queue and never starts its workers. */
export async function findJobRunner(context: Context): Promise<"standalone" | "cluster" | "none"> {
  const features = await context.lookUp(getFeatures, {}).catch(nullIfNotFound);
  if (features?.distributed) return "cluster";
  if (!features?.agents) return "standalone";
  const status = await authStatus(context);
  return status?.user ? "none" : "standalone";
}

export function noJobRunner(): Failure {
  return new Failure(`${JOBS_NEVER_RUN} Nothing was changed.`, {
    next: "Tell the user. chat_with_mcp_tools runs a prompt with the same tools now.",
  });
}

const STARTS_A_JOB: Operation[] = [runAgentTask, runAgentJob];

export const refuseJobsThatNeverRun: Hook[] = STARTS_A_JOB.map((operation) =>
  hook(operation, async (input, next, context) => {
    if ((await findJobRunner(context)) === "none") throw noJobRunner();
    return next(input);
  }),
);

/** Without this, a model would poll for ever a job that was queued earlier or from LocalAI's own pages. */
export const explainStuckJob = hook(getAgentJob, async (input, next, context) => {
  const now = await next({ ...input, wait: false });
  const isStuck = now.data?.status === "pending" && (await findJobRunner(context)) === "none";
  if (isStuck && input.wait) throw noJobRunner();
  if (isStuck) return { ...now, note: JOBS_NEVER_RUN };
  return input.wait ? next(input) : now;
});
