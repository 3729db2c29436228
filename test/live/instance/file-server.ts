import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

export interface ServedFile {
  content: Buffer;
  /** Slows the download to this rate. */
  bytesPerSecond?: number;
}

const PIECES_PER_SECOND = 10;

/**
 * Serves on loopback whatever is put in `files`, by path. It is also LocalAI's HTTP proxy, and refuses all
 * such requests: LocalAI asks huggingface.co about every import, and has no setting that stops it.
 */
export async function startFileServer() {
  const files = new Map<string, ServedFile>();
  const server = createServer((request, response) => {
    const file = files.get(request.url ?? "");
    if (!file) return void response.writeHead(404).end();
    response.writeHead(200, { "content-length": file.content.length });
    if (request.method === "HEAD" || !file.bytesPerSecond) return void response.end(file.content);
    // Steps cancel slow downloads on purpose, so a broken connection is no error.
    pipeline(trickle(file.content, file.bytesPerSecond), response).catch(() => {});
  });
  server.on("connect", (_request, socket) =>
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    files,
    close: () => server.close().closeAllConnections(),
  };
}

export type FileServer = Awaited<ReturnType<typeof startFileServer>>;

async function* trickle(content: Buffer, bytesPerSecond: number) {
  const size = Math.ceil(bytesPerSecond / PIECES_PER_SECOND);
  for (let at = 0; at < content.length; at += size) {
    yield content.subarray(at, at + size);
    await sleep(1000 / PIECES_PER_SECOND);
  }
}
