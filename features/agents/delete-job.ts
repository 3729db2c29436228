import { deleteAgentJob } from "../../generated/operations/delete_agent_job.js";
import { getAgentJob } from "../../generated/operations/get_agent_job.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { findJobRunner } from "./job-runner.js";

/** Deleting a job does not stop it: it carries on, and LocalAI writes its record again. */
export const keepUnfinishedJob = hook(
  deleteAgentJob,
  async (input, next, context) => {
    await refuseUnfinished(input.id, context);
    return next(input);
  },
  async ({ id }, context) => {
    await refuseUnfinished(id, context);
    return "delete that run and its result for good";
  },
);

async function refuseUnfinished(id: string, context: Context): Promise<void> {
  const { status } = (await context.lookUp(getAgentJob, { id })) ?? {};
  // On a cluster a lost job stays pending even when cancelled, so refusing would keep it for ever.
  const willRun = status === "pending" && (await findJobRunner(context)) === "standalone";
  if (status !== "running" && !willRun) return;
  throw new Failure(`That job is still ${status}, and deleting it would not stop it. Nothing was deleted.`, {
    next: "Stop it with cancel_agent_job, or wait for its end with get_agent_job. Then delete it.",
  });
}
