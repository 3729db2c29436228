import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { closeServices, createServices } from "../services.js";
import type { Settings } from "../settings.js";
import {
  corsHeaders,
  type Refusal,
  refuseStranger,
  refuseWithoutToken,
  requireSafeBind,
} from "./http-guard.js";
import { mostMessageBytes, serverFactory } from "./server.js";

const HEALTH_PATH = "/healthz";

export interface HttpServer {
  url: string;
  /** Takes no more requests, and gives the calls in flight `graceSeconds` to finish. */
  close(graceSeconds?: number): Promise<void>;
}

/** Serves stateless Streamable HTTP, to clients of the 2025 and the 2026 revisions alike. */
export async function listen(settings: Settings): Promise<HttpServer> {
  requireSafeBind(settings);
  const services = createServices(settings);
  const handler = createMcpHandler(serverFactory(services), {
    maxRequestBodySize: mostMessageBytes(settings),
  });
  const serveMcp = getRequestListener((request) => handler.fetch(request));

  const server = createServer((request: IncomingMessage, response: ServerResponse): unknown => {
    const path = request.url?.split("?")[0]?.replace(/(.)\/$/, "$1");
    // Probes address a pod by its IP, and the answer tells them nothing worth guarding.
    if (path === HEALTH_PATH) return reply(response, 200, { ok: true });
    const stranger = refuseStranger(request, settings);
    if (stranger) return refuse(response, stranger);

    for (const [name, value] of Object.entries(corsHeaders(request))) response.setHeader(name, value);
    if (path !== settings.path)
      return refuse(response, { status: 404, message: `MCP is served at ${settings.path}.` });
    if (request.method === "OPTIONS") return response.writeHead(204).end();
    const unauthorised = refuseWithoutToken(request, settings);
    return unauthorised ? refuse(response, unauthorised) : serveMcp(request, response);
  });
  await once(server.listen(settings.port, settings.host), "listening");

  const { port } = server.address() as AddressInfo;
  const host = settings.host.includes(":") ? `[${settings.host}]` : settings.host;
  return {
    url: `http://${host}:${port}${settings.path}`,
    async close(graceSeconds = 0): Promise<void> {
      const closed = once(server.close(), "close");
      await closeServices(services, graceSeconds);
      const lingering = setTimeout(() => server.closeAllConnections(), graceSeconds > 0 ? 1000 : 0);
      await closed;
      clearTimeout(lingering);
    },
  };
}

function refuse(response: ServerResponse, { status, message, headers }: Refusal): void {
  reply(response, status, { jsonrpc: "2.0", id: null, error: { code: -32000, message } }, headers);
}

function reply(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers?: Record<string, string>,
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
