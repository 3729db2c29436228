// The parsers work for seconds without a pause, and a small file can unpack to gigabytes. So each document
// gets a thread of its own, which can be stopped at any moment and gives all its memory back.

import { addAbortListener } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";
import { packagePath } from "../../runtime/core/package.js";
import { ASK_FOR_PARTS, type Job, OUT_OF_ROOM, type Parsed } from "./formats.js";
import { decodeText } from "./plain-text.js";

const HEAP = { maxOldGenerationSizeMb: 80, maxYoungGenerationSizeMb: 6 };
const MOST_SECONDS = 60;

/** One document at a time, so that the limits of one thread are those of the process. */
const inLine = pLimit(1);

export function parseInThread(media: Media, format: Job["format"], signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    // A cancelled call ends at once, even while it waits in line.
    const listener = addAbortListener(signal, () => reject(signal.reason));
    inLine(async () => {
      signal.throwIfAborted();
      return parse({ name: media.name, format, source: await sourceOf(media, format, signal) }, signal);
    })
      .then(resolve, reject)
      .finally(() => listener[Symbol.dispose]());
  });
}

async function sourceOf(media: Media, format: Job["format"], signal: AbortSignal): Promise<Job["source"]> {
  if (format === "HTML") return { html: await decodeText(media, signal) };
  return media.path ? { path: media.path } : { bytes: await media.bytes() };
}

async function parse(job: Job, signal: AbortSignal): Promise<string> {
  const worker = new Worker(packagePath("dist/document-worker.cjs"), {
    workerData: job,
    resourceLimits: HEAP,
    // Neither the host's Node options nor a parser's warnings may cross over: stdout can be the MCP wire.
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  const stop = (): unknown => worker.terminate();
  const timer = setTimeout(stop, MOST_SECONDS * 1000);
  const listener = addAbortListener(signal, stop);
  const overLimit = (limit: string): Parsed => ({
    error: `${job.name} takes more than the limit of ${limit} to read`,
    next: ASK_FOR_PARTS,
  });
  const outOfMemory = overLimit("120 MiB of memory");

  const parsed = await new Promise<Parsed>((resolve) => {
    worker.once("message", resolve);
    worker.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      resolve(code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory : { error: message }),
    );
    worker.once("exit", (code) =>
      resolve(code === OUT_OF_ROOM ? outOfMemory : overLimit(`${MOST_SECONDS} s`)),
    );
  });
  clearTimeout(timer);
  listener[Symbol.dispose]();
  await stop();
  if ("error" in parsed) throw new Failure(parsed.error, { next: parsed.next });
  return parsed.text;
}
