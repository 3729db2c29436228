import { basename } from "node:path";
import * as z from "zod";
import { listModelJobs } from "../../generated/operations/list_model_jobs.js";
import { tool } from "../../runtime/core/feature.js";

export const listDownloads = tool({
  name: "list_downloads",
  description:
    "List the model and backend downloads that are running or queued. Returns each job_id with its progress.",
  effect: "read",
  groups: ["models", "admin"],
  input: z.object({}),
  async run(_input, context) {
    // LocalAI's own list of operations misses every install that was started over its API.
    const jobs = Object.entries((await context.read(listModelJobs, {})) ?? {});
    const data = jobs
      .filter(([, job]) => !job.processed && !job.deletion)
      .map(([job_id, job]) => ({
        job_id,
        // LocalAI blanks the name as soon as the download starts.
        name: job.gallery_element_name || basename(job.file_name ?? "", ".partial") || undefined,
        message: job.message,
        progress: Math.round(job.progress ?? 0),
        downloaded_size: job.downloaded_size || undefined,
        file_size: job.file_size || undefined,
      }));
    return { ok: true, total: data.length, data };
  },
});
