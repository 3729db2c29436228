import { MODEL_JOBS, type ModelJob } from "../../runtime/core/operation.js";

/** The jobs among these capabilities, the main one first. Completing and editing text count as chat. */
export function jobsAmong(capabilities: string[]): ModelJob[] {
  const names = capabilities.map((name) =>
    name
      .toLowerCase()
      .replace(/^flag_/, "")
      .replace(/^(completion|edit)$/, "chat"),
  );
  return MODEL_JOBS.filter((job) => names.includes(job));
}

/** Reads LOCALAI_MCP_DEFAULT_MODELS, such as `chat=qwen3-4b,image=flux`, into tidy `job=model` entries. */
export function parseDefaultModels(text: string): string[] {
  const entries = text.split(",").filter((entry) => entry.trim());
  const jobs = new Set<string>();
  return entries.map((entry) => {
    const [, given = "", model] = /^([^=]*)=\s*(\S.*?)\s*$/.exec(entry) ?? [];
    const job = given.trim().toLowerCase();
    if (!model) throw new Error(`use job=model, such as chat=qwen3-4b, not "${entry.trim()}"`);
    if (!MODEL_JOBS.some((known) => known === job))
      throw new Error(`"${job}" is not one of ${MODEL_JOBS.toSorted().join(", ")}`);
    if (jobs.has(job)) throw new Error(`${job} is given twice`);
    jobs.add(job);
    return `${job}=${model}`;
  });
}
