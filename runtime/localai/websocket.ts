import type { IncomingMessage } from "node:http";
import { WebSocket } from "ws";
import type { Client } from "./client.js";
import { type ErrorFacts, refusal, tooLarge, unreachable } from "./errors.js";

const NORMAL_CLOSES = [1000, 1001, 1005];

export interface Exchange {
  path: string;
  frames: (string | Buffer)[];
  timeoutSeconds: number;
  /** Takes a message, and says whether the exchange has all it came for. */
  receive(message: string | Buffer): boolean;
}

export type Ending = "complete" | "timeout" | "closed" | "broken";

/** Neither of LocalAI's sockets ever says that it is done, so every exchange is bounded from our side. */
export async function exchange(
  { path, frames, timeoutSeconds, receive }: Exchange,
  facts: ErrorFacts,
  { settings, agents, headers }: Client,
  signal: AbortSignal,
): Promise<Ending> {
  signal.throwIfAborted();
  const socket = new WebSocket(settings.baseUrl + path, {
    agent: agents.websocket,
    headers,
    handshakeTimeout: settings.connectTimeout * 1000,
    maxPayload: settings.maxResponseBytes,
    perMessageDeflate: false,
  });
  const done = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let received = 0;

  const ending = new Promise<Ending>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    socket.on("error", (error: NodeJS.ErrnoException) =>
      error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"
        ? reject(tooLarge(settings))
        : reject(unreachable(error.code ?? error.message, settings)),
    );
    socket.on("unexpected-response", (_request: unknown, { statusCode = 0, headers }: IncomingMessage) =>
      reject(refusal({ status: statusCode, headers }, "", facts, settings)),
    );
    socket.on("open", () => {
      timer = setTimeout(resolve, Math.min(timeoutSeconds, settings.requestTimeout) * 1000, "timeout");
      for (const frame of frames) socket.send(frame);
    });
    socket.on("message", (data: Buffer, isBinary: boolean) => {
      received += data.length;
      if (received > settings.maxResponseBytes) return reject(tooLarge(settings));
      if (!receive(isBinary ? data : data.toString())) return;
      socket.removeAllListeners("message");
      resolve("complete");
    });
    socket.on("close", (code: number) => resolve(NORMAL_CLOSES.includes(code) ? "closed" : "broken"));
  });
  return ending.finally(() => {
    clearTimeout(timer);
    done.abort();
    socket.terminate();
  });
}
