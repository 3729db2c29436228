import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  Server,
  type ServerContext,
  type ServerOptions,
} from "@modelcontextprotocol/server";
import { INSTRUCTIONS } from "../../features/gateway/guidance.js";
import { PACKAGE_NAME, VERSION } from "../core/package.js";
import { OUTPUT_URI } from "../files/output-uri.js";
import type { Services } from "../pipeline/services.js";
import { listing } from "./listing.js";
import { readForViews } from "./views.js";

/** These lists depend on settings alone, and so change only with a restart. */
const STEADY = { ttlMs: 300_000, cacheScope: "private" } as const;

const OPTIONS: ServerOptions = {
  capabilities: { tools: {}, resources: {}, prompts: {}, logging: {}, completions: {} },
  instructions: INSTRUCTIONS,
  cacheHints: { "tools/list": STEADY, "prompts/list": STEADY, "resources/templates/list": STEADY },
};

const OUTPUT_TEMPLATE = {
  name: "output",
  uriTemplate: `${OUTPUT_URI}{+name}{?offset,length}`,
  description: "A file that a tool saved. Its result gives the URI.",
};

/**
 * Makes MCP servers that share one set of services. Over HTTP one is made for every request, so this
 * does the work once. What only a call needs is loaded by the first call, to keep start-up short.
 */
export function serverFactory(services: Services): () => Server {
  const { catalog, settings } = services;
  const tools = catalog.listed.map((tool) => listing(tool, settings));
  let toolCalls: typeof import("./tool-calls.js") | undefined;
  return (): Server => {
    const server = new Server({ name: PACKAGE_NAME, version: VERSION }, OPTIONS);
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", async (request, context) => {
      toolCalls ??= await import("./tool-calls.js");
      return toolCalls.answerToolCall(request, context, services, canAskUser(server, context));
    });
    server.setRequestHandler("prompts/list", async () => (await import("./prompts.js")).listPrompts(catalog));
    server.setRequestHandler("prompts/get", async (request) =>
      (await import("./prompts.js")).getPrompt(request, catalog),
    );
    // A recipe's arguments are free text.
    server.setRequestHandler("completion/complete", () => ({ completion: { values: [] } }));
    // Outputs are not listed: their names are what keeps one client's files from another.
    // Views are not either: hosts find them through their tools, and a model has no use for them.
    server.setRequestHandler("resources/list", () => ({ resources: [] }));
    server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [OUTPUT_TEMPLATE] }));
    server.setRequestHandler(
      "resources/read",
      async ({ params }) =>
        (await readForViews(params.uri, catalog)) ??
        (await import("./resources.js")).readOutput(params.uri, settings),
    );
    return server;
  };
}

function canAskUser(server: Server, { mcpReq }: ServerContext): boolean {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const { elicitation } = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities() ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}
