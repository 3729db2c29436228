import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { mapValues } from "../../runtime/core/json.js";
import { mismatch } from "./pattern.js";
import { absent, type Step } from "./step.js";
import type { Verdict } from "./take-step.js";
import type { Target } from "./target.js";

/** LocalAI removes our scratch configs in the background. */
const CLEAN_UP_MS = 3000;

/** Takes a step with what it `places`, `restarts` and `leaves`. Whatever it leaves, no scratch config may stay. */
export async function withFolder(step: Step, target: Target, take: () => Promise<Verdict>): Promise<Verdict> {
  const folder = target.folders?.models ?? "";
  for (const [file, text] of Object.entries(step.places ?? {})) writeFileSync(join(folder, file), text);
  if (step.restarts) await target.restart?.();
  const verdict = await take();
  const { leaves } = step;
  if (verdict.state !== "succeeded" || !leaves) return verdict;

  const textOf = (file: string) =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8") : undefined;
  const giveUpAt = Date.now() + CLEAN_UP_MS;
  for (;;) {
    const scratch = readdirSync(folder).find((file) => file.includes("localai-mcp-"));
    const found = { ...mapValues(leaves, (_, file) => textOf(file)), scratch };
    const reason = mismatch(found, { ...leaves, scratch: absent }, "models");
    if (!reason) return verdict;
    if (Date.now() > giveUpAt) return { ...verdict, state: "failed", reason };
    await sleep(100);
  }
}
