import * as z from "zod";
import { getSystemInfo } from "../../generated/operations/get_system_info.js";
import { getVersion } from "../../generated/operations/get_version.js";
import { type Context, tool } from "../../runtime/core/feature.js";
import { failed } from "../../runtime/core/outcome.js";
import { installedModels } from "../models/installed.js";
import type { Counted, Health } from "./health.js";

const MOST_NAMES = 30;

export const serverHealth = tool({
  name: "server_health",
  description: "Check that LocalAI is up. Returns its version, loaded and installed models, and backends.",
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  view: "console",
  runsWhenBusy: true,
  input: z.object({}),
  async run(_input, context) {
    const [localai, mounted] = await Promise.all([
      checkLocalAi(context),
      context.mounts?.then((mounts) => mounts.health(context.signal)),
    ]);
    return { ...localai, ...mounted };
  },
});

async function checkLocalAi(context: Context): Promise<Health> {
  const [version, system, models] = await Promise.allSettled([
    context.lookUp(getVersion, {}),
    context.lookUp(getSystemInfo, {}),
    installedModels(context),
  ]);
  const { baseUrl: address, readOnly } = context.settings;
  if (models.status === "rejected") return { ...failed(models.reason), address };

  // A key without admin rights can list models and little else, which is still a healthy server.
  const info = system.status === "fulfilled" ? (system.value ?? undefined) : undefined;
  return {
    ok: true,
    address,
    ...(readOnly && { read_only: true }),
    system: {
      version: version.status === "fulfilled" ? version.value?.version : undefined,
      loaded_models: info && (info.loaded_models ?? []).flatMap(({ id }) => id ?? []),
      error: system.status === "rejected" ? failed(system.reason).error : undefined,
    },
    models: counted(models.value),
    backends: info && counted(info.backends ?? []),
  };
}

function counted(names: string[]): Counted {
  return { count: names.length, names: names.toSorted().slice(0, MOST_NAMES) };
}
