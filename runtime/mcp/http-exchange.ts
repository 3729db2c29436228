// Reads one request and has it answered, so that no client can fill our memory by sending or reading slowly.

import type { IncomingMessage, ServerResponse } from "node:http";
import { valuesAt } from "../core/json.js";
import { Turns } from "../core/limits.js";
import { Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import type { Endpoint } from "./http-endpoint.js";
import type { Rejection } from "./http-guard.js";
import { checkMessageSize, Message, TooLarge } from "./message.js";

/** A client that sends nothing of its request for this long, or takes nothing of its answer, is dropped. */
const STUCK_MS = 15_000;
/** A file's answer takes some 25 MiB until the client has read it. So few go at once, and none for long. */
const fileReads = new Turns(3);
const LONGEST_FILE_READ_MS = 300_000;

/** `code` is the JSON-RPC error's. */
export type Refusal = Rejection & { code?: number };

/** Gives the reason if the request is refused, and otherwise has `endpoint` answer it. */
export async function exchange(
  request: IncomingMessage,
  response: ServerResponse,
  endpoint: Endpoint,
  settings: Settings,
): Promise<Refusal | undefined> {
  const { socket } = request;
  // Silence while a tool runs is no fault of the client's.
  response.setTimeout(STUCK_MS, () => (!request.complete || socket.writableLength > 0) && socket.destroy());
  const message = new Message(settings);
  try {
    checkMessageSize(Number(request.headers["content-length"] ?? 0), settings);
    await readInto(message, request);
    const body = await message.end();
    if (body === undefined)
      return { status: 400, code: -32700, message: "The request body is not valid JSON." };
    const reads = valuesAt(body, "method").filter((method) => method === "resources/read").length;
    if (reads > 1) return { status: 400, message: "A batch may hold only one resources/read." };
    if (reads === 1) await takeTurnToRead(request, response);
    await endpoint(request, response, body);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // Node discards the rest of the request. Closing instead would hide this answer from a client that is still writing.
    request.resume();
    return { status: error instanceof TooLarge ? 413 : 503, message: error.message };
  } finally {
    await message.release();
  }
}

/** Unlike `for await`, this costs a small request next to nothing, and leaves the connection open on a refusal. */
function readInto(message: Message, request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve, reject) => {
    let added: Promise<unknown> = Promise.resolve();
    const add = (chunk: Buffer): void => {
      request.pause();
      added = message.add(chunk).then(() => request.resume());
      added.catch((error: unknown) => {
        request.off("data", add);
        reject(error);
      });
    };
    request.on("data", add);
    request.on("end", () => added.then(resolve, reject));
    // A write that is under way must end before its file is removed.
    request.on("error", (error) => added.then(() => reject(error), reject));
  });
}

async function takeTurnToRead({ socket }: IncomingMessage, response: ServerResponse): Promise<void> {
  const over = new AbortController();
  const end = (): void => {
    socket.off("close", end);
    over.abort();
  };
  // A response that is queued behind another on its connection never hears of the close.
  socket.on("close", end);
  response.once("close", end);
  if (socket.destroyed) end();
  const endTurn = await fileReads.take(over.signal);
  const timer = setTimeout(() => socket.destroy(), LONGEST_FILE_READ_MS);
  over.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    endTurn();
  });
}
