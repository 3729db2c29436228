import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import {
  classifyInboundRequest,
  createMcpHandler,
  isJSONRPCRequest,
  type JSONRPCRequest,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isObject, valuesAt } from "../json.js";
import { HttpExchange } from "./http-exchange.js";

const SESSION_HEADER = "mcp-session-id";

export type Endpoint = (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<void>;

/**
 * Answers MCP messages with no state between them. The SDK's handler takes the 2026 revision and
 * everything irregular; a well-formed 2025 request goes straight to a server.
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
    if (!isPlain2025Request(request, body)) {
      if (isObject(body) && body.method === "notifications/cancelled") {
        await inFlight.get(`${session} ${valuesAt(body, "params.requestId")}`)?.close();
      }
      bodies.set(request, body);
      return viaSdk(request, response);
    }

    const exchange = new HttpExchange(response);
    if (body.method === "initialize") response.setHeader(SESSION_HEADER, randomUUID());
    if (session) {
      const key = `${session} ${body.id}`;
      inFlight.set(key, exchange);
      response.once("close", () => inFlight.delete(key));
    }
    await createServer().connect(exchange);
    exchange.onmessage?.(body);
  };
}

function isPlain2025Request({ headers }: IncomingMessage, body: unknown): body is JSONRPCRequest {
  const { accept = "", "content-type": type = "" } = headers;
  const version = headers["mcp-protocol-version"]?.toString();
  return (
    (version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version)) &&
    /^application\/json\s*(;|$)/i.test(type) &&
    accept.includes("application/json") &&
    accept.includes("text/event-stream") &&
    isJSONRPCRequest(body) &&
    classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body }).kind === "legacy"
  );
}
