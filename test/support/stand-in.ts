import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { type WebSocket, WebSocketServer } from "ws";
import { MODEL_JOBS } from "../../runtime/core/operation.js";

export interface Seen {
  method: string;
  /** As it came over the wire, still escaped. */
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever was sent
  json?: any;
  form?: FormData;
  /** Settles when the connection that carried the request closes or its answer ends. */
  closed: Promise<unknown>;
}

/** Returns a value to send as JSON, or writes the response itself and returns nothing. */
export type Handler = (request: Seen, response: ServerResponse) => unknown;
export type SocketHandler = (socket: WebSocket, request: Pick<Seen, "path" | "headers">) => void;
/** By `METHOD /path`, where `*` matches the rest. A value that is not a function is sent as JSON. */
export type Routes = Record<string, Handler | object>;

export function reply(status: number, body: unknown, type = "application/json", headers = {}): Handler {
  return (_request, response) => {
    const payload = type === "application/json" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
    response.writeHead(status, { "content-type": type, ...headers }).end(payload);
  };
}

export function sse(events: unknown[]): string {
  return events
    .map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`)
    .join("");
}

export const NO_SUCH_ROUTE = reply(404, { error: { code: 404, message: "Resource not found", type: "" } });

export function models(...ids: string[]) {
  return { object: "list", data: ids.map((id) => ({ id, object: "model" })) };
}

/** What any call that runs a model asks first. Unless a test says otherwise, there is `m`, and a model named for each job. */
const BACKGROUND: Routes = {
  "GET /v1/models": models("m", ...MODEL_JOBS),
  "GET /v1/models/capabilities": { data: MODEL_JOBS.map((id) => ({ id, capabilities: [id] })) },
  "GET /api/models/capabilities": NO_SUCH_ROUTE,
  "GET /api/models/config-json/*": NO_SUCH_ROUTE,
  "GET /system": NO_SUCH_ROUTE,
};

function handlerIn(routes: Routes, route: string): Routes[string] | undefined {
  const wildcard = Object.keys(routes).find((key) => key.endsWith("*") && route.startsWith(key.slice(0, -1)));
  return routes[route] ?? routes[wildcard ?? ""];
}

/** A loopback server in LocalAI's place that records what reaches it. It stops when the test ends. */
export async function standIn(routes: Routes = {}, onSocket?: SocketHandler) {
  const seen: Seen[] = [];
  const lookUps: Seen[] = [];
  const server = createServer(async (incoming, response) => {
    const [path = "", search] = (incoming.url ?? "").split("?");
    const { method = "", headers } = incoming;
    const closed = once(response, "close");
    const bytes = await buffer(incoming).catch(() => Buffer.alloc(0));
    const request: Seen = {
      method,
      path,
      query: Object.fromEntries(new URLSearchParams(search)),
      headers,
      bytes,
      closed,
    };
    const type = headers["content-type"] ?? "";
    if (type === "application/json" && bytes.length > 0) request.json = JSON.parse(bytes.toString());
    if (type.startsWith("multipart/") && bytes.length > 0) {
      request.form = await new Response(bytes, { headers: { "content-type": type } }).formData();
    }

    const own = handlerIn(routes, `${method} ${path}`);
    const background = own ? undefined : handlerIn(BACKGROUND, `${method} ${path}`);
    (background ? lookUps : seen).push(request);
    const handler = own ?? background ?? NO_SUCH_ROUTE;
    const value = typeof handler === "function" ? await handler(request, response) : handler;
    if (value !== undefined && value !== response) reply(200, value)(request, response);
  });
  const sockets = onSocket && new WebSocketServer({ server });
  sockets?.on("connection", (socket, { url = "", headers }) => onSocket?.(socket, { path: url, headers }));
  await once(server.listen(0, "127.0.0.1"), "listening");

  const close = () => {
    for (const socket of sockets?.clients ?? []) socket.terminate();
    server.close().closeAllConnections();
  };
  onTestFinished(close);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    routes,
    seen,
    /** The requests that BACKGROUND answered, which are not in `seen`. */
    lookUps,
    server,
    close,
    /** Each request so far, as `METHOD /path`. */
    requests: () => seen.map(({ method, path }) => `${method} ${path}`),
  };
}
