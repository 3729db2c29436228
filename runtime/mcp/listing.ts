import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import type { Settings } from "../core/settings.js";
import { changesNothing, type Tool } from "../core/tool.js";
import { viewUri } from "./views.js";

/** A tool as `tools/list` shows it. */
export function listing(tool: Tool, { readOnly, servers }: Settings): ListedTool {
  const harmless = changesNothing(tool) || (readOnly && tool.dispatches === true);
  const resourceUri = viewUri(tool);
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: tool.advertisedSchema as ListedTool["inputSchema"],
    annotations: {
      readOnlyHint: harmless,
      destructiveHint: !harmless && (tool.effect === "destroy" || tool.confirm !== undefined),
      idempotentHint: tool.effect === "read",
      // Mounted servers may reach anywhere.
      openWorldHint: Boolean(servers && tool.dispatches),
    },
    ...(resourceUri && { _meta: { ui: { resourceUri } } }),
  };
}
