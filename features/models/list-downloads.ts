import { basename } from "node:path";
import type { Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper } from "../../runtime/core/tool.js";

export const listDownloads = defineHelper({
  name: "list_downloads",
  description:
    "List the model and backend downloads that are running or queued. Returns each job_id with its progress.",
  words: [
    "what is downloading",
    "active downloads",
    "download queue",
    "installs in progress",
    "is anything being installed right now",
    "current and waiting transfers",
    "ongoing downloads",
    "show all running downloads",
    "what is being fetched at the moment",
    "pending installs",
    "queued downloads",
    "is anything still downloading",
    "what is waiting to be downloaded",
  ],
  effect: "read",
  groups: ["models", "admin"],
  async run(_input: unknown, call: Call): Promise<Outcome> {
    (await import("../../runtime/policy/policy.js")).refuseDenied({ name: "list_model_jobs" }, call);
    // LocalAI's own list of operations misses every install that was started over its API.
    const jobs = Object.entries((await call.fetch("list_model_jobs", {})) ?? {});
    const data = jobs
      .filter(([, job]) => !job.processed && !job.deletion)
      .map(([job_id, job]) => ({
        job_id,
        // LocalAI blanks the name once bytes flow.
        name: job.gallery_element_name || basename(job.file_name ?? "", ".partial") || undefined,
        message: job.message,
        progress: Math.round(job.progress ?? 0),
        downloaded_size: job.downloaded_size || undefined,
        file_size: job.file_size || undefined,
      }));
    return { ok: true, total: data.length, data };
  },
});
