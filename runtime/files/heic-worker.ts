// Decodes one HEIC picture in a thread, since the decoder works for up to a second without a pause.

import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import decode from "heic-decode";

async function decodeForParent(source: string | Uint8Array): Promise<void> {
  const { width, height, data } = await decode({
    buffer: typeof source === "string" ? await readFile(source) : source,
  });
  parentPort?.postMessage({ width, height, data }, [data.buffer as ArrayBuffer]);
}

// A failure ends the thread, which its parent sees as an error.
void decodeForParent(workerData);
