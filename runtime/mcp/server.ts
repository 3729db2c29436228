import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type Tool as ListedTool,
  Server,
  type ServerContext,
  type ServerOptions,
} from "@modelcontextprotocol/server";
import { PACKAGE_NAME, VERSION } from "../core/package.js";
import type { Settings } from "../core/settings.js";
import { changesNothing, type ToolFacts } from "../core/tool.js";
import { OUTPUT_URI } from "../files/outputs.js";
import type { Services } from "../pipeline/services.js";
import { getPrompt, listPrompts } from "./prompts.js";
import { readForViews, viewUri } from "./views.js";

/** These lists depend on settings alone, and so change only with a restart. */
const STEADY = { ttlMs: 300_000, cacheScope: "private" } as const;

const OPTIONS: ServerOptions = {
  capabilities: { tools: {}, resources: {}, prompts: {}, logging: {}, completions: {} },
  cacheHints: { "tools/list": STEADY, "prompts/list": STEADY, "resources/templates/list": STEADY },
};

const OUTPUT_TEMPLATE = {
  name: "output",
  uriTemplate: `${OUTPUT_URI}{+name}{?offset,length}`,
  description: "A file that a tool saved. Its result gives the URI.",
};

/**
 * Returns a function that makes MCP servers on one set of services. Over HTTP the SDK makes a server for
 * every request, so whatever they share is prepared here, once.
 */
export function serverFactory(services: Services): () => Server {
  const { catalog, settings, parts } = services;
  const options = { ...OPTIONS, instructions: parts.guidance.instructions };
  const tools = catalog.listed.map((tool) => listing(tool, settings));
  let toolCalls: typeof import("./tool-calls.js") | undefined;
  return (): Server => {
    const server = new Server({ name: PACKAGE_NAME, version: VERSION }, options);
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", async (request, context) => {
      // The pipeline brings in the YAML library, which listing the tools does not need.
      toolCalls ??= await import("./tool-calls.js");
      return toolCalls.answerToolCall(request, context, services, canAskUser(server, context));
    });
    server.setRequestHandler("prompts/list", async () => listPrompts(await parts.prompts(catalog)));
    server.setRequestHandler("prompts/get", async (request) =>
      getPrompt(request, await parts.prompts(catalog)),
    );
    // A prompt's arguments are free text.
    server.setRequestHandler("completion/complete", () => ({ completion: { values: [] } }));
    // Outputs are not listed: their names are what keeps one client's files from another.
    // Views are not either: hosts find them through their tools, and a model has no use for them.
    server.setRequestHandler("resources/list", () => ({ resources: [] }));
    server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [OUTPUT_TEMPLATE] }));
    server.setRequestHandler(
      "resources/read",
      async ({ params }) =>
        (await readForViews(params.uri, catalog)) ??
        (await import("./resources.js")).readSaved(params.uri, services),
    );
    return server;
  };
}

/** A tool as `tools/list` shows it. */
function listing(tool: ToolFacts, { readOnly, servers }: Settings): ListedTool {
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

/** Whether the client can show its user a form. One that declares elicitation without a mode means forms. */
function canAskUser(server: Server, { mcpReq }: ServerContext): boolean {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const { elicitation } = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities() ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}
