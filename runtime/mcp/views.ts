import { readFile } from "node:fs/promises";
import type { ReadResourceResult } from "@modelcontextprotocol/server";
import type { Catalog } from "../core/catalog.js";
import { packagePath } from "../core/package.js";
import type { ToolFacts } from "../core/tool.js";
import { TOOLS_URI, type UsableTools, VIEWS, type View } from "../core/view-contract.js";

const uriOf = (view: View): string => `ui://localai-mcp/${view}.html`;

/** The MCP Apps view that shows a tool's result. A mesh has its own, so that only 3D loads a 3D library. */
export function viewUri({ view, makes }: ToolFacts): string | undefined {
  if (makes) return uriOf(makes === "mesh" ? "mesh" : "media");
  return view && uriOf(view);
}

/** Reads a view, or the list of tools that views go by. Any other URI gives undefined. */
export async function readForViews(uri: string, catalog: Catalog): Promise<ReadResourceResult | undefined> {
  if (uri === TOOLS_URI) {
    return { contents: [{ uri, mimeType: "application/json", text: JSON.stringify(usableTools(catalog)) }] };
  }
  const view = VIEWS.find((name) => uriOf(name) === uri);
  if (!view) return undefined;
  const text = await readFile(packagePath(`dist/views/${view}.html`), "utf8");
  const _meta = { ui: { prefersBorder: true } };
  return { contents: [{ uri, mimeType: "text/html;profile=mcp-app", text, _meta }] };
}

function usableTools({ listed, hidden, denied }: Catalog): UsableTools {
  const tools = denied.has("execute_additional_tool") ? listed : [...listed, ...hidden];
  return Object.fromEntries(
    tools.map((tool) => [
      tool.name,
      { listed: listed.includes(tool), destroys: tool.effect === "destroy" ? tool.confirm : undefined },
    ]),
  );
}
