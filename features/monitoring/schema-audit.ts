import * as z from "zod";
import { getSwagger } from "../../generated/operations/get_swagger.js";
import { type Context, tool } from "../../runtime/core/feature.js";
import { isObject } from "../../runtime/core/json.js";
import { isOperation, METHODS } from "../../runtime/core/operation.js";
import { Failure, messageOf } from "../../runtime/core/outcome.js";

/** How the routes that the running LocalAI documents differ from ours. */
export type Drift =
  | { checked: true; only_on_server: string[]; missing_on_server: string[] }
  | { checked: false; reason: string };

export const schemaAudit = tool({
  name: "schema_audit",
  description: "Count the LocalAI operations covered, and compare them with the running server's API.",
  effect: "read",
  groups: ["gateway"],
  listed: "always",
  input: z.object({}),
  async run(_input, context) {
    const { all, listed, hidden } = context.catalog;
    const operations = all.filter(isOperation);
    const documented = operations.filter(({ documentedPath }) => documentedPath);
    const byTag: Record<string, number> = {};
    for (const tag of documented.map(({ groups }) => groups[0] ?? "")) byTag[tag] = (byTag[tag] ?? 0) + 1;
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
      drift: await drift(routes, context).catch(
        (error: unknown): Drift => ({ checked: false, reason: messageOf(error) }),
      ),
    };
  },
});

async function drift(ours: string[], context: Context): Promise<Drift> {
  const swagger = await context.lookUp(getSwagger, {});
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
