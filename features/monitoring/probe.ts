import type { JsonObject } from "../../runtime/core/json.js";
import type { Operation } from "../../runtime/core/operation.js";
import { failed, type Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper, type Tool } from "../../runtime/core/tool.js";

export const probeSafeEndpoints = defineHelper<{ concurrency?: number }>({
  name: "probe_safe_endpoints",
  description:
    "Try every read-only route that needs no argument and holds no secret. Returns which ones answer.",
  words: [
    "smoke test",
    "which endpoints work",
    "test all routes",
    "diagnose the API",
    "find broken endpoints",
    "try every read-only route",
    "sanity check of the whole API",
    "see which URLs respond",
    "self test",
    "check that every endpoint answers",
    "poke all the GET routes",
    "which parts of the API are failing",
  ],
  effect: "read",
  groups: ["advanced"],
  properties: { concurrency: { type: "integer", minimum: 1, maximum: 16, description: "Default 4" } },
  async run({ concurrency = 4 }, call: Call): Promise<Outcome> {
    const { fetchData } = await import("../../runtime/pipeline/door.js");
    const probes = [...call.catalog.listed, ...call.catalog.hidden].filter(isSafeProbe);
    const queue = probes.values();
    const failures = new Map<Operation, JsonObject>();
    const work = async (): Promise<void> => {
      for (const operation of queue) {
        await fetchData(operation, {}, call).catch((error: unknown) => {
          const { status_code, error: reason } = failed(error);
          failures.set(operation, { name: operation.name, status_code, error: reason });
        });
      }
    };
    await Promise.all(Array.from({ length: concurrency }, work));

    const passed = probes.filter((probe) => !failures.has(probe)).map(({ name }) => name);
    const failedProbes = [...failures.values()];
    if (passed.length === 0)
      return { ok: false, count: probes.length, error: `No route answered. ${failedProbes[0]?.error}` };
    return { ok: true, count: probes.length, passed, failed: failedProbes };
  },
});

function isSafeProbe(tool: Tool): tool is Operation {
  if (!("path" in tool) || tool.method !== "GET" || tool.socket) return false;
  return !tool.holdsSecrets && !tool.revealsSecret && !tool.inputSchema.required?.length;
}
