import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { closeServices, type Services, shared } from "../pipeline/services.js";
import { mcpEndpoint } from "./http-endpoint.js";
import { exchange, type Refusal } from "./http-exchange.js";
import {
  corsHeaders,
  type Rejection,
  refuseHostOrOrigin,
  refuseWithoutToken,
  requireSafeBind,
} from "./http-guard.js";
import { serverFactory } from "./server.js";

const HEALTH_PATH = "/healthz";
/** Longer than proxies keep a connection idle, so that we never close one that they are about to use. */
const KEEP_ALIVE_MS = 75_000;
const ONLY_POST: Rejection = {
  status: 405,
  message: "This server keeps no sessions. Use POST.",
  headers: { allow: "POST" },
};

export interface HttpServer {
  url: string;
  /** Takes no more requests, and gives the calls in flight `graceSeconds` to finish. */
  close(graceSeconds?: number): Promise<void>;
}

/** Serves stateless Streamable HTTP, to clients of the 2025 and the 2026 revisions alike. */
export async function listen(services: Services): Promise<HttpServer> {
  const { settings } = services;
  requireSafeBind(settings);
  const endpoint = mcpEndpoint(serverFactory(shared(services)));

  const serveMcp = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const refusal =
      request.method === "POST" ? await exchange(request, response, endpoint, settings) : ONLY_POST;
    if (refusal) refuse(response, refusal);
  };

  const server = createServer((request: IncomingMessage, response: ServerResponse): unknown => {
    const path = request.url?.split("?")[0]?.replace(/(.)\/$/, "$1");
    // While we drain, a client that holds a connection must go elsewhere for its next call.
    if (!server.listening) response.setHeader("connection", "close");
    // Kubernetes probes use the pod's IP, which the Host check would refuse. The answer reveals nothing.
    if (path === HEALTH_PATH) return reply(response, 200, { ok: true });
    const forbidden = refuseHostOrOrigin(request, settings);
    if (forbidden) return refuse(response, forbidden);

    for (const [name, value] of Object.entries(corsHeaders(request))) response.setHeader(name, value);
    if (path !== settings.path)
      return refuse(response, { status: 404, message: `MCP is served at ${settings.path}.` });
    if (request.method === "OPTIONS") return response.writeHead(204).end();
    const unauthorised = refuseWithoutToken(request, settings);
    return unauthorised
      ? refuse(response, unauthorised)
      : serveMcp(request, response).catch(() => response.destroy());
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen(settings.port, settings.host), "listening").catch((error: Error) => {
    throw new Error(`Cannot serve (${error.message}). Choose another MCP_PORT or MCP_HOST.`);
  });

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

function refuse(response: ServerResponse, { status, message, headers, code = -32000 }: Refusal): void {
  reply(response, status, { jsonrpc: "2.0", id: null, error: { code, message } }, headers);
}

function reply(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers?: Record<string, string>,
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
