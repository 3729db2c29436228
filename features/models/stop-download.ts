import { cancelDownload } from "../../generated/operations/cancel_download.js";
import { getModelJob } from "../../generated/operations/get_model_job.js";
import { pauseDownload } from "../../generated/operations/pause_download.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";

/** A cluster reports success for stopping any job, even one that has ended or never was. */
export const stopOnlyRunningDownloads: Hook[] = [cancelDownload, pauseDownload].map((operation) =>
  hook(operation, async (input, next, context) => {
    const job = await context.lookUp(getModelJob, { uuid: input.job_id });
    if (job?.processed) throw new Failure("That job has already ended. Nothing was changed.");
    return next(input);
  }),
);
