// iPhones save HEIC. sharp reads its header but ships no decoder for its pixels, so libheif gives those.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { packagePath } from "../core/package.js";

const MOST_MS = 60_000;

export interface Rgba {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** The upright pixels. The thread ends with the picture, and so gives all its memory back. */
export async function decodeHeic(pathOrBytes: string | Buffer): Promise<Rgba> {
  const worker = new Worker(packagePath("dist/heic-worker.cjs"), {
    workerData: pathOrBytes,
    // Neither the host's Node options nor the decoder's warnings may cross over: stdout can be the MCP wire.
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  try {
    const [pixels] = await once(worker, "message", { signal: AbortSignal.timeout(MOST_MS) });
    return pixels;
  } finally {
    await worker.terminate();
  }
}
