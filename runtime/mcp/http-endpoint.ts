import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import {
  classifyInboundRequest,
  createMcpHandler,
  type JSONRPCRequest,
  type MessageClassification,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isObject, valuesAt } from "../core/json.js";
import { HttpExchange } from "./http-exchange.js";
import { MODERN_REVISION } from "./server.js";

const SESSION_HEADER = "mcp-session-id";

export type Endpoint = (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<void>;

/**
 * Answers MCP messages with no state between them. A request in good order goes straight to a server;
 * the SDK's handler takes the rest, and words every refusal.
 *
 * A 2025 client cancels with a second request that names only a number. To tell whose number it is, each
 * client is given a session id to send back. Nothing is stored under it, so any worker accepts it.
 */
export function mcpEndpoint(createServer: () => Server): Endpoint {
  const handler = createMcpHandler(createServer);
  const bodies = new WeakMap<object, unknown>();
  const viaSdk = getRequestListener((request, { incoming }) =>
    handler.fetch(request, { parsedBody: bodies.get(incoming) }),
  );
  const inFlight = new Map<string, HttpExchange>();

  return async (request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void> => {
    const session = request.headers[SESSION_HEADER];
    const classification = classifyPlain(request, body);
    if (!classification) {
      if (isObject(body) && body.method === "notifications/cancelled") {
        await inFlight.get(JSON.stringify([session, ...valuesAt(body, "params.requestId")]))?.close();
      }
      bodies.set(request, body);
      return viaSdk(request, response);
    }

    const message = body as JSONRPCRequest;
    const exchange = new HttpExchange(response, classification);
    if (message.method === "initialize") response.setHeader(SESSION_HEADER, randomUUID());
    if (session) {
      const key = JSON.stringify([session, message.id]);
      inFlight.set(key, exchange);
      response.once("close", () => inFlight.delete(key));
    }
    await createServer().connect(exchange);
    exchange.onmessage?.(message, { classification });
  };
}

/** The revision of a request that is in good order, and undefined for anything else. */
function classifyPlain({ headers }: IncomingMessage, body: unknown): MessageClassification | undefined {
  const { accept = "", "content-type": type = "" } = headers;
  const acceptable = accept.includes("application/json") && accept.includes("text/event-stream");
  if (
    !acceptable ||
    !/^application\/json\s*(;|$)/i.test(type) ||
    !isObject(body) ||
    !("id" in body && "method" in body)
  )
    return undefined;

  const version = headers["mcp-protocol-version"]?.toString();
  const route = classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body });
  if (route.kind === "legacy") {
    return version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version)
      ? { era: "legacy" }
      : undefined;
  }
  // The 2026 revision repeats method and name in headers, and gives other methods rules of their own.
  const isPlain =
    route.kind === "modern" &&
    version === MODERN_REVISION &&
    (body.method === "tools/call" || body.method === "tools/list") &&
    headers["mcp-method"] === body.method &&
    headers["mcp-name"] === valuesAt(body, "params.name")[0];
  return isPlain ? route.classification : undefined;
}
