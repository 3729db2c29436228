// The entry of the parsing thread. The build makes it dist/document-worker.cjs.

import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { clip, Failure, failed, messageOf } from "../../runtime/core/outcome.js";
import { type Job, MOST_MIB, OUT_OF_ROOM, type Parsed, tooLarge } from "./formats.js";

/** The file itself, and whatever has been unpacked from it. */
const MOST_BUFFER_BYTES = 56 * 2 ** 20;
const LARGE_BUFFER_BYTES = 2 ** 20;
const CHECK_EVERY_MS = 5;

/**
 * Node limits a thread's heap but not its buffers, which is where a zip bomb unpacks. The parsers have no
 * limit of their own, and either gather small buffers between pauses or double one without a pause.
 */
function limitBuffers(): void {
  const check = (wanted = 0): void => {
    // This ends only the thread. An exception would not do, since PDF.js catches it and reads on.
    if (process.memoryUsage().arrayBuffers + wanted > MOST_BUFFER_BYTES) process.exit(OUT_OF_ROOM);
  };
  setInterval(check, CHECK_EVERY_MS);
  globalThis.Uint8Array = new Proxy(Uint8Array, {
    construct(target, given, newTarget): object {
      if (typeof given[0] === "number" && given[0] >= LARGE_BUFFER_BYTES) check(given[0]);
      return Reflect.construct(target, given, newTarget === Uint8Array ? target : newTarget);
    },
  });
}

async function extract({ name, format, source }: Job): Promise<string> {
  if ("html" in source) return (await import("./html.js")).textOfHtml(source.html);
  const bytes = "path" in source ? await readFile(source.path) : source.bytes;
  if (format === "PDF") return (await import("./pdf.js")).textOfPdf(name, bytes);
  return (await import("./docx.js")).textOfDocx(bytes);
}

async function parse(job: Job): Promise<Parsed> {
  try {
    const text = await extract(job);
    return Buffer.byteLength(text) > MOST_MIB.text * 2 ** 20 ? failed(tooLarge(job.name, "text")) : { text };
  } catch (error) {
    if (error instanceof Failure) return failed(error);
    return { error: `${job.name} is damaged, or is no ${job.format} file: ${clip(messageOf(error), 80)}` };
  }
}

limitBuffers();
void parse(workerData).then((parsed) => parentPort?.postMessage(parsed));
