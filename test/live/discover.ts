import type { Known, Result } from "./step.js";
import type { CallTool } from "./take-step.js";

/** The instance's modes, and for each capability the first model by name that has it. */
export async function discover(call: CallTool): Promise<Known> {
  const ask = async (tool: string, input?: object): Promise<Result> => {
    const { ok, data, error } = await call(tool, input);
    if (!ok) throw new Error(error);
    return data;
  };
  const { data: models } = await ask("list_model_capabilities", { limit: 200 });
  const { distributed, agents } = await ask("get_features");
  const { backends } = await ask("get_system_info");

  const known: Known = { [distributed ? "distributed" : "standalone"]: true };
  if (agents) known.agents = true;
  if (backends?.includes("local-store")) known.vector_store = true;
  for (const { id, capabilities = [] } of models.toSorted((a: Result, b: Result) => (a.id < b.id ? -1 : 1))) {
    for (const capability of capabilities) known[capability] ??= id;
  }
  return known;
}

/** Reads `name=value,name=value`. */
export function parseChoices(text = ""): Known {
  const pairs = text.split(",").filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^\s*(\w+)\s*=\s*(\S.*?)\s*$/.exec(pair) ?? [];
      if (!name) throw new Error(`LOCALAI_LIVE_USE: "${pair}" should read name=value.`);
      return [name, value];
    }),
  );
}
