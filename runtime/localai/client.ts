import { type ClientRequest, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Method } from "../core/operation.js";
import type { Settings } from "../core/settings.js";
import type { Call } from "../core/tool.js";
import { agentsFor } from "./agents.js";
import { type Body, lengthOf, writeBody } from "./body.js";
import { type BoundedBody, bounded } from "./bounded.js";
import { brokeOff, timedOut, unreachable } from "./errors.js";

const MAX_RETRIES = 2;
const LONGEST_RETRY_AFTER_SECONDS = 10;
const ASK_FIRST_ABOVE_BYTES = 1024 * 1024;
const GO_AHEAD_WAIT_MS = 1000;

export interface Outgoing {
  method: Method;
  /** Already escaped, with its query. */
  path: string;
  body?: Body;
  headers?: Record<string, string>;
  /** Sending it twice does no harm. */
  repeatable: boolean;
  timeoutSeconds?: number;
}

export interface Answer extends BoundedBody {
  status: number;
  headers: IncomingHttpHeaders;
  mimeType: string;
}

export type Connection = Pick<Call, "settings" | "signal">;

/** The one way to LocalAI over HTTP. It follows no redirect, so the key goes nowhere else. */
export async function send(outgoing: Outgoing, connection: Connection): Promise<Answer> {
  for (let retries = 0; ; retries++) {
    const mayRetry = outgoing.repeatable && retries < MAX_RETRIES;
    const response = await attempt(outgoing, connection, mayRetry);
    if (response === "stale connection") continue;

    const { statusCode: status = 0, headers } = response;
    const delay = Number(headers["retry-after"]);
    if (mayRetry && (status === 429 || status === 503) && delay <= LONGEST_RETRY_AFTER_SECONDS) {
      response.destroy();
      await sleep(delay * 1000, undefined, { signal: connection.signal });
      continue;
    }
    const mimeType = headers["content-type"]?.split(";")[0]?.trim().toLowerCase() ?? "";
    return { status, headers, mimeType, ...bounded(response, connection.settings) };
  }
}

export function credentials({ apiKey }: Settings): Record<string, string> {
  return apiKey ? { authorization: `Bearer ${apiKey}` } : {};
}

async function attempt(
  { method, path, body, headers, repeatable, timeoutSeconds }: Outgoing,
  { settings, signal }: Connection,
  mayRetry: boolean,
): Promise<IncomingMessage | "stale connection"> {
  const agents = await agentsFor(settings.baseUrl);
  signal.throwIfAborted();
  const { protocol, hostname, port, prefix } = agents.address;
  const length = body ? lengthOf(body) : 0;
  // LocalAI refuses a body over its limit by closing the connection, which would hide its 413 from a busy writer.
  const askFirst = length > ASK_FIRST_ABOVE_BYTES;
  const outgoing = request({
    protocol,
    hostname,
    port,
    method,
    path: prefix + path,
    agent: repeatable ? agents.pooled : agents.fresh,
    headers: {
      // With text/html acceptable, LocalAI answers a 404 with its web page and status 200.
      accept: "application/json",
      "accept-encoding": "identity",
      ...(body && { "content-type": body.contentType, "content-length": length }),
      ...(askFirst && { expect: "100-continue" }),
      ...headers,
      ...credentials(settings),
    },
  });

  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    let connected = false;
    const stop = (reason: Error): void => {
      reject(reason);
      (response ?? outgoing).destroy(reason);
    };
    const onAbort = (): void => stop(signal.reason);
    const limit = timeoutSeconds ?? settings.requestTimeout;
    const timer = setTimeout(() => stop(timedOut(limit, settings)), limit * 1000);
    signal.addEventListener("abort", onAbort);
    outgoing.on("close", () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", onAbort);
    });
    outgoing.on("socket", (socket: Socket) => {
      connected = !socket.connecting;
      if (connected) return;
      const giveUp = (): void =>
        stop(unreachable(new Error("no answer in LOCALAI_CONNECT_TIMEOUT"), settings));
      const connecting = setTimeout(giveUp, settings.connectTimeout * 1000);
      outgoing.once("close", () => clearTimeout(connecting));
      socket.once("connect", () => {
        connected = true;
        clearTimeout(connecting);
      });
    });
    outgoing.on("response", (incoming: IncomingMessage) => {
      response = incoming;
      incoming.once("close", () => outgoing.writableEnded || outgoing.destroy());
      resolve(incoming);
    });
    outgoing.on("error", (error: NodeJS.ErrnoException) => {
      const dropped = error.code === "ECONNRESET" || error.code === "EPIPE";
      if (dropped && mayRetry && outgoing.reusedSocket) resolve("stale connection");
      else reject(dropped && connected ? brokeOff(settings) : unreachable(error, settings));
    });

    if (!body) outgoing.end();
    else if (!askFirst) writeBody(body, outgoing).catch((error: Error) => outgoing.destroy(error));
    else {
      goAhead(outgoing)
        .then(() => (response || outgoing.destroyed ? undefined : writeBody(body, outgoing)))
        .catch((error: Error) => response || outgoing.destroy(error));
    }
  });
}

/** Not every proxy answers `Expect`, so the wait is short. */
function goAhead(outgoing: ClientRequest): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, GO_AHEAD_WAIT_MS).unref();
    outgoing.once("continue", resolve);
  });
}
