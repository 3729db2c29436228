import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Settings } from "../../runtime/core/settings.js";

const MOST_BYTES = 1024 * 1024;

/** In a dot folder, which file arguments cannot name: a program may print its secrets. */
export function logPath(server: string, { outputDir }: Settings): string {
  return join(outputDir, ".logs", `${encodeURIComponent(server)}.log`);
}

/** Appends to a log. A full one becomes `.old`, so a program that floods it cannot fill the disk. */
export function appendToLog(path: string, chunk: Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, chunk, { mode: 0o600 });
    if (statSync(path).size > MOST_BYTES) renameSync(path, `${path}.old`);
  } catch {
    // A log that cannot be written is no reason to fail the server.
  }
}
