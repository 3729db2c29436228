import type { IncomingMessage } from "node:http";
import { WebSocket } from "ws";
import type { Exchange, Exchanged } from "../core/feature.js";
import { isObject, parseJson } from "../core/json.js";
import { errorTextOf, type Outcome } from "../core/outcome.js";
import type { Client } from "./client.js";
import { tooLarge, unreachable } from "./errors.js";

const NORMAL_CLOSES = [1000, 1001, 1005];
const DEFAULT_SECONDS = 10;

interface Target {
  client: Client;
  path: string;
  signal: AbortSignal;
  /** Words the error when LocalAI answers the handshake with a plain HTTP status. */
  refusal(response: IncomingMessage): Error;
}

/** Sends the frames, and gathers LocalAI's messages until one of the exchange's bounds is reached. */
export async function converse(
  { frames = [], mostMessages, timeoutSeconds = DEFAULT_SECONDS, onAudio }: Exchange,
  { client: { settings, agents, headers }, path, signal, refusal }: Target,
): Promise<Outcome<never> & Exchanged> {
  signal.throwIfAborted();
  const socket = new WebSocket(settings.baseUrl + path, {
    agent: agents.websocket,
    headers,
    handshakeTimeout: settings.connectTimeout * 1000,
    maxPayload: settings.maxResponseBytes,
    perMessageDeflate: false,
  });
  const done = new AbortController();
  const messages: unknown[] = [];
  let timer: NodeJS.Timeout | undefined;
  let received = 0;

  const ending = new Promise<Exchanged["ended_by"]>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    socket.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      reject(
        code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"
          ? tooLarge(settings)
          : unreachable(code ?? message, settings),
      ),
    );
    socket.on("unexpected-response", (_request: unknown, response: IncomingMessage) =>
      reject(refusal(response)),
    );
    socket.on("open", () => {
      timer = setTimeout(resolve, Math.min(timeoutSeconds, settings.requestTimeout) * 1000, "timeout");
      for (const frame of frames) socket.send(frame);
    });
    socket.on("message", (data: Buffer, isBinary: boolean) => {
      received += data.length;
      if (received > settings.maxResponseBytes) return reject(tooLarge(settings));
      const message = isBinary
        ? { type: "audio", size_bytes: data.length }
        : (parseJson(String(data)) ?? String(data));
      messages.push(message);
      const hasAllAudio = isBinary && onAudio?.(data);
      if (!hasAllAudio && messages.length < mostMessages && !isError(message)) return;
      socket.removeAllListeners("message");
      resolve("complete");
    });
    socket.on("close", (code: number) => resolve(NORMAL_CLOSES.includes(code) ? "closed" : "broken"));
  }).finally(() => {
    clearTimeout(timer);
    done.abort();
    socket.terminate();
  });
  return outcomeOf(await ending, messages);
}

function outcomeOf(ending: Exchanged["ended_by"], messages: unknown[]): Outcome<never> & Exchanged {
  const exchanged = { message_count: messages.length, ended_by: ending, messages };
  const refused = messages.find(isError);
  if (refused)
    return { ok: false, status_code: 101, error: `LocalAI reported: ${errorTextOf(refused)}`, ...exchanged };
  if (ending === "broken")
    return { ok: false, error: "The socket broke off.", next: "Check server_health.", ...exchanged };
  return { ok: true, ...exchanged };
}

function isError(message: unknown): boolean {
  return isObject(message) && message.type === "error";
}
