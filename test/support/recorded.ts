import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packagePath } from "../../runtime/core/package.js";
import { glb, mp4, png, wav } from "./samples.js";
import type { Handler, Routes, SocketHandler } from "./stand-in.js";

/** One answer of a real LocalAI v4.9.0, as `test/live/main.ts --record` noted it. */
export interface Exchange {
  step: string;
  route: string;
  status: number;
  type?: string;
  /** The X-Total-Count header. */
  total?: string;
  json?: unknown;
  text?: string;
  /** Media stands as its format, and a picture's width. */
  sample?: string;
}

const FOLDER = packagePath("test/fixtures/recorded");
const SAMPLES: Record<string, (size?: number) => Buffer> = { png, wav, glb, mp4 };

export function recordingPath(domain: string): string {
  return join(FOLDER, `${domain}.jsonl`);
}

/** The names that the run started with, and then each answer in order. */
export function readRecording(domain: string): { known: Record<string, unknown>; exchanges: Exchange[] } {
  const lines = readFileSync(recordingPath(domain), "utf8").trim().split("\n");
  const [known, ...exchanges] = lines.map((line) => JSON.parse(line));
  return { known, exchanges };
}

/** Gives these answers in turn, and then the last one for good. */
export function replay(...answers: Exchange[]): Handler {
  return (_request, response) => {
    const { status, type, total, json, text, sample } = (
      answers.length > 1 ? answers.shift() : answers[0]
    ) as Exchange;
    const [format = "", size] = sample?.split(" ") ?? [];
    const body = SAMPLES[format]?.(size ? Number(size) : undefined) ?? text ?? JSON.stringify(json);
    response.writeHead(status, {
      ...(type && { "content-type": type }),
      ...(total && { "x-total-count": total }),
    });
    response.end(body);
  };
}

/** Routes for `standIn()`: on each, a successful answer that LocalAI gave, with any job finished. */
export function recordedRoutes(): Routes {
  const chosen = new Map<string, Exchange>();
  for (const file of readdirSync(FOLDER)) {
    for (const exchange of readRecording(basename(file, ".jsonl")).exchanges) {
      const earlier = chosen.get(exchange.route);
      if (exchange.status < 300 && (!earlier || earlier.step === exchange.step))
        chosen.set(exchange.route, exchange);
    }
  }
  return Object.fromEntries([...chosen].map(([route, exchange]) => [route, replay(exchange)]));
}

/** LocalAI's two WebSockets: a log opens with its past lines, and each stereo frame comes back mono. */
export const recordedSockets: SocketHandler = (socket, { path }) => {
  if (path.startsWith("/ws/backend-logs/")) {
    const line = { timestamp: "2026-01-01T00:00:00Z", stream: "stdout", text: "loading model" };
    socket.send(JSON.stringify({ type: "initial", lines: [line] }));
  }
  socket.on(
    "message",
    (frame: Buffer, isBinary) => isBinary && socket.send(frame.subarray(frame.length / 2)),
  );
};
