import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { createMcpHandler, type Server } from "@modelcontextprotocol/server";
import { isObject, valuesAt } from "../core/json.js";

const SESSION_HEADER = "mcp-session-id";

export type Endpoint = (request: IncomingMessage, response: ServerResponse, body: unknown) => Promise<void>;

/**
 * Hands each message to the SDK's stateless handler, which makes a server for that one request.
 *
 * A client of the 2025 revisions cancels with a second request, whose server knows nothing of the first.
 * So we remember the servers that are still answering. Request ids are only unique within one client, so
 * each client is given a session id to send back. Nothing else is stored under it: any worker accepts it.
 */
export function mcpEndpoint(createServer: () => Server): Endpoint {
  const bodies = new WeakMap<IncomingMessage, unknown>();
  const servers = new WeakMap<object, Server>();
  const inFlight = new Map<string, Request>();
  const handler = createMcpHandler(({ requestInfo }) => {
    const server = createServer();
    if (requestInfo) servers.set(requestInfo, server);
    return server;
  });

  async function answer(request: Request, { incoming, outgoing }: HttpBindings): Promise<Response> {
    const body = bodies.get(incoming);
    const { id, method, params } = isObject(body) ? body : {};
    const session = incoming.headers[SESSION_HEADER];
    const keyOf = (requestId: unknown): string => JSON.stringify([session, requestId]);

    if (method === "initialize") outgoing.setHeader(SESSION_HEADER, randomUUID());
    if (method === "tools/call" && session) {
      inFlight.set(keyOf(id), request);
      outgoing.once("close", () => inFlight.delete(keyOf(id)));
    }
    if (method === "notifications/cancelled") {
      const cancelled = inFlight.get(keyOf(valuesAt(params, "requestId")[0]));
      if (cancelled) await servers.get(cancelled)?.close();
    }
    return handler.fetch(request, { parsedBody: body });
  }

  const listener = getRequestListener((request, bindings) => answer(request, bindings as HttpBindings));
  return (request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void> => {
    bodies.set(request, body);
    return listener(request, response);
  };
}
