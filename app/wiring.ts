import { GUIDANCE } from "../features/guidance.js";
import { operations } from "../generated/catalog.js";
import { Catalog } from "../runtime/core/catalog.js";
import type { Around, Hook, Tool } from "../runtime/core/feature.js";
import type { Settings } from "../runtime/core/settings.js";
import { createServices, type Parts, type Services } from "../runtime/pipeline/services.js";
import { HELPERS, REDUCERS } from "./features.js";

let userFiles: Promise<Around> | undefined;
let hooks: Promise<Hook[]> | undefined;

export const PARTS: Parts = {
  tools: [...operations, ...HELPERS],
  // No hook is needed to list the tools, so the first call loads them.
  hooks: () => (hooks ??= import("./hooks.js").then(({ HOOKS }) => HOOKS)),
  withUserFiles: () =>
    (userFiles ??= import("../features/files/arguments.js").then((one) => one.withUserFiles)),
  reducers: REDUCERS,
  guidance: GUIDANCE,
  // Recipes need the YAML library, and mounts the servers file's parsers, so neither loads at start-up.
  prompts: async (catalog) => (await import("../features/recipes/recipes.js")).recipePrompts(catalog),
  mount: async (settings, catalog) => (await import("../features/mounts/mounts.js")).mount(settings, catalog),
};

export function startServices(settings: Settings, workingDirectory?: string): Services {
  return createServices(PARTS, settings, workingDirectory);
}

/** The tools under these settings, with nothing started. Throws if a setting names an unknown tool. */
export function catalogFor(settings: Settings): Catalog<Tool> {
  return new Catalog(PARTS.tools, settings);
}

/** Mounting runs in the background, so a malformed file is looked for first, while it can still stop start-up. */
export async function checkServersFile({ servers }: Settings): Promise<void> {
  if (servers)
    await (await import("../features/mounts/servers-file.js")).readServersFile(servers, process.env);
}
