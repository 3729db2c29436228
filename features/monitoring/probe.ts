import * as z from "zod";
import { type Tool, tool } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { isOperation, type Operation } from "../../runtime/core/operation.js";
import { failed } from "../../runtime/core/outcome.js";

export const probeSafeEndpoints = tool({
  name: "probe_safe_endpoints",
  description:
    "Try every read-only route that needs no argument and holds no secret. Returns which ones answer.",
  effect: "read",
  groups: ["advanced"],
  input: z.object({ concurrency: z.int().min(1).max(16).optional().describe("Default 4") }),
  async run({ concurrency = 4 }, { catalog, read }) {
    const probes = [...catalog.listed, ...catalog.hidden].filter(isSafeProbe);
    const failures: { name: string; status_code?: number; error: string }[] = [];
    // The workers share one iterator, so each probe is taken once.
    const queue = probes.values();
    const work = async (): Promise<void> => {
      for (const operation of queue) {
        await read(operation, {}).catch((reason: unknown) => {
          const { status_code, error } = failed(reason);
          failures.push({ name: operation.name, status_code, error });
        });
      }
    };
    await Promise.all(Array.from({ length: concurrency }, work));

    const count = probes.length;
    const passed = probes
      .map(({ name }) => name)
      .filter((name) => !failures.some((one) => one.name === name));
    if (passed.length === 0) return { ok: false, count, error: `No route answered. ${failures[0]?.error}` };
    return { ok: true, count, passed, failed: failures };
  },
});

function isSafeProbe(candidate: Tool): candidate is Operation<JsonObject, unknown, "read"> {
  if (!isOperation(candidate) || candidate.method !== "GET" || candidate.effect !== "read") return false;
  return !candidate.holdsSecrets && !candidate.revealsSecret && !candidate.inputSchema.required?.length;
}
