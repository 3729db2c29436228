import { isObject, type JsonObject } from "../../runtime/core/json.js";
import { METHODS, type Operation } from "../../runtime/core/operation.js";
import { Failure, messageOf, type Outcome } from "../../runtime/core/outcome.js";
import { type Call, defineHelper } from "../../runtime/core/tool.js";

export const schemaAudit = defineHelper({
  name: "schema_audit",
  description: "Count the LocalAI operations covered, and compare them with the running server's API.",
  words: [
    "API coverage",
    "drift",
    "has the API changed",
    "missing endpoints",
    "compare the tools with the server's swagger",
    "how many operations are covered",
    "is this MCP server in sync with LocalAI",
    "are the tools out of date",
    "schema mismatch",
    "does the server have routes that the tools lack",
    "audit the tool coverage",
    "API compatibility check",
    "detect API drift",
    "do the tools cover every endpoint",
  ],
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  async run(_input: unknown, call: Call): Promise<Outcome> {
    const { all, listed, hidden } = call.catalog;
    const operations = all.filter((tool): tool is Operation => "path" in tool);
    const documented = operations.filter(({ documentedPath }) => documentedPath);
    const byTag: Record<string, number> = {};
    for (const {
      groups: [tag = ""],
    } of documented)
      byTag[tag] = (byTag[tag] ?? 0) + 1;
    const routes = documented.map(({ method, documentedPath }) => `${method} ${documentedPath}`);
    return {
      ok: true,
      swagger_paths: new Set(documented.map(({ documentedPath }) => documentedPath)).size,
      swagger_operations: documented.length,
      undocumented_operations: operations.length - documented.length,
      exposure: {
        listed: listed.length,
        hidden: hidden.length,
        blocked: all.length - listed.length - hidden.length,
      },
      by_tag: byTag,
      drift: await drift(routes, call).catch((error: unknown) => ({
        checked: false,
        reason: messageOf(error),
      })),
    };
  },
});

async function drift(ours: string[], call: Call): Promise<JsonObject> {
  const swagger = await call.fetch("get_swagger", {});
  if (!isObject(swagger?.paths)) throw new Failure("LocalAI's /swagger/doc.json lists no paths.");
  const live = Object.entries(swagger.paths).flatMap(([path, item]) =>
    METHODS.filter((method) => isObject(item) && method.toLowerCase() in item).map(
      (method) => `${method} ${path}`,
    ),
  );
  return {
    checked: true,
    only_on_server: live.filter((route) => !ours.includes(route)),
    missing_on_server: ours.filter((route) => !live.includes(route)),
  };
}
