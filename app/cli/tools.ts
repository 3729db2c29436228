import type { Found } from "../../features/search/search-tools.js";
import type { Done, Failed } from "../../runtime/core/outcome.js";
import type { Schema } from "../../runtime/core/schema.js";
import { callTool } from "../../runtime/pipeline/call.js";
import type { Services } from "../../runtime/pipeline/services.js";
import { EXIT, type Invocation } from "./invocation.js";
import { columns, print } from "./print.js";
import { withServices } from "./session.js";

type Names = Done & { tools: string[] };

export function tools({ settings, operands, flags }: Invocation): Promise<number> {
  const query = operands.join(" ").trim();
  return withServices(settings, async (services) => {
    await (await services.mounts)?.settled();
    const outcome = (await (query
      ? callTool(services, "search_additional_tools", { query })
      : callTool(services, "list_additional_tools", {}))) as Found | Names | Failed;
    if (!outcome.ok || ("matches" in outcome && !outcome.best)) {
      console.error(
        outcome.ok ? "No tool fits. Try other words, or localai-mcp tools for all of them." : outcome.error,
      );
      return EXIT.failed;
    }
    if (flags.json) await print(JSON.stringify(outcome));
    else await print("matches" in outcome ? found(query, outcome, services) : all(outcome, services));
    return EXIT.ok;
  });
}

function all({ tools: hidden }: Names, { catalog }: Services): string {
  const names = [...catalog.listed.map(({ name }) => name), ...hidden].sort();
  const firstSentence = (name: string): string =>
    catalog.require(name).description.split(/(?<=\.)\s|\n/)[0] ?? "";
  return columns(names.map((name) => [name, firstSentence(name)]));
}

function found(query: string, search: Found, { catalog }: Services): string {
  const { best = [], already_listed = [], matches, recipes = [] } = search;
  const names = new Set([best, matches.map(({ name }) => name), already_listed].flat());
  const entries = [...names].map((name) => {
    const tool = catalog.require(name);
    const rows = fields(tool === catalog.find(query) ? tool.inputSchema : tool.advertisedSchema);
    return [`${name}: ${tool.description}`, columns(rows)].join("\n").trim();
  });
  const steps = recipes.map(
    ({ name, description }) => `Recipe: ${description}\n  localai-mcp call get_recipe '{"name":"${name}"}'`,
  );
  return [...entries, ...steps].join("\n\n");
}

/** One row for each argument, with nested ones under dotted names. */
function fields({ properties = {}, required = [] }: Schema, prefix = ""): [string, string][] {
  return Object.entries(properties).flatMap(([name, schema]): [string, string][] => {
    const kinds = (schema.anyOf ?? [schema]).flatMap((form) => form.enum ?? form.type ?? "any").join(" | ");
    const facts = required.includes(name) ? `${kinds}, required` : kinds;
    return [
      [prefix + name, `(${facts}) ${schema.description ?? ""}`],
      ...fields(schema, `${prefix}${name}.`),
      ...fields(schema.items ?? {}, `${prefix}${name}[].`),
    ];
  });
}
