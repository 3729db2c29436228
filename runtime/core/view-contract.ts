// What the server and the views in views/ agree on. It imports nothing, since it is bundled into the views.

export const VIEWS = ["media", "mesh", "console"] as const;
export type View = (typeof VIEWS)[number];

/** The resource that holds `UsableTools`. MCP Apps gives a view no `tools/list`. */
export const TOOLS_URI = "localai-mcp://tools";

/** By name, the tools that the operator's settings leave within reach. */
export type UsableTools = Record<string, UsableTool | undefined>;

interface UsableTool {
  /** A listed tool is called directly, and any other through the gateway. */
  listed: boolean;
  /** What would be lost, as a verb phrase. */
  destroys?: string;
}
