import { failed, type Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper } from "../../runtime/core/tool.js";

const MOST_NAMES = 30;

export const serverHealth = defineHelper({
  name: "server_health",
  description: "Check that LocalAI is up. Returns its version, loaded and installed models, and backends.",
  words: [
    "is it up",
    "is the server running",
    "alive",
    "reachable",
    "ping",
    "health check",
    "status",
    "is LocalAI down",
    "is everything OK and working",
    "test the connection",
    "is the service online and responding",
    "can you connect",
    "is LocalAI running",
    "heartbeat",
    "the server seems dead",
    "readiness check",
  ],
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  async run(_input: unknown, call: Call): Promise<Outcome> {
    const [localai, mounted] = await Promise.all([
      checkLocalAi(call),
      call.mounts?.then((mounts) => mounts.health(call.signal)),
    ]);
    return { ...localai, ...mounted };
  },
});

async function checkLocalAi(call: Call): Promise<Outcome> {
  const [version, system, models] = await Promise.allSettled([
    call.fetch("get_version", {}),
    call.fetch("get_system_info", {}),
    call.fetch("list_models", {}),
  ]);
  const address = call.settings.baseUrl;
  if (models.status === "rejected") return { ...failed(models.reason), address };

  // A key without admin rights can list models and little else, which is still a healthy server.
  const info = system.status === "fulfilled" ? system.value : undefined;
  return {
    ok: true,
    address,
    ...(call.settings.readOnly && { read_only: true }),
    system: {
      version: version.status === "fulfilled" ? version.value?.version : undefined,
      loaded_models: info && ids(info.loaded_models),
      error: system.status === "rejected" ? failed(system.reason).error : undefined,
    },
    models: counted(ids(models.value?.data)),
    backends: info && counted(info.backends ?? []),
  };
}

function ids(rows: { id?: string }[] | null | undefined): string[] {
  return (rows ?? []).flatMap(({ id }) => id ?? []);
}

function counted(names: string[]): { count: number; names: string[] } {
  const more = names.length > MOST_NAMES ? [`… ${names.length - MOST_NAMES} more`] : [];
  return { count: names.length, names: [...names.toSorted().slice(0, MOST_NAMES), ...more] };
}
