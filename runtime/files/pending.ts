import { readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../core/feature.js";
import { BEFORE_REPEATING, Failure, type Outcome, type PendingCall } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { unguessable, writeAtomically } from "./outputs.js";
import { KEPT_DAYS, resultsFolder, saveResult } from "./results.js";

// A call that outlives its wait leaves a marker in the output folder and keeps touching it. So any process
// that shares the folder can tell work in progress from work whose process has died.
const HEARTBEAT_MS = 2000;
const DEAD_AFTER_MS = 15_000;
const POLL_MS = 100;
/** Not empty, so that writing it fails on a full disk, where the outcome could not be stored either. */
const MARKER = "running\n";

export interface Deferred {
  notice: PendingCall;
  /** Settles once the work's outcome is on disk. */
  stored: Promise<void>;
}

/** Lets work carry on after its call has been answered, and stores its outcome for `get_result`. */
export async function defer(work: Promise<Outcome>, settings: Settings): Promise<Deferred> {
  const id = `call-${unguessable()}`;
  const folder = resultsFolder(settings);
  const marker = join(folder, await writeAtomically(folder, MARKER, () => `${id}.running`));
  const beat = (): Promise<void> => utimes(marker, new Date(), new Date()).catch(() => undefined);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  const stored = work
    .then((outcome) => saveResult(id, JSON.stringify(outcome), settings))
    .then(() => rm(marker))
    // If the outcome cannot be stored, the marker goes stale and the reader is told that it was lost.
    .catch(() => undefined)
    .finally(() => clearInterval(heartbeat));
  return { notice: stillRunning(id), stored };
}

/** Waits, until the call's deadline, for the outcome of deferred work. */
export async function awaitDeferred(id: string, context: Context): Promise<Outcome> {
  const base = join(resultsFolder(context.settings), id);
  for (;;) {
    // The marker is removed after the outcome is stored, so looking in this order misses neither.
    const marker = await stat(`${base}.running`).catch(() => undefined);
    const stored = await readFile(`${base}.json`, "utf8").catch(() => undefined);
    if (stored) return { result_id: id, ...JSON.parse(stored) };
    if (!marker) throw unknownResult(id);
    if (Date.now() - marker.mtimeMs > DEAD_AFTER_MS) {
      throw new Failure("The process that ran this call died, or could not save its result.", {
        next: BEFORE_REPEATING,
      });
    }
    if (performance.now() + POLL_MS > context.deadline) return stillRunning(id);
    context.progress("Still running");
    await sleep(POLL_MS, undefined, { signal: context.signal });
  }
}

export function unknownResult(id: string): Failure {
  return new Failure(`There is no result "${id.slice(0, 80)}". Each is kept ${KEPT_DAYS} days.`, {
    next: "Use a result_id exactly as it was given.",
  });
}

function stillRunning(id: string): PendingCall {
  const next = `Still running; do not repeat it. Call execute_additional_tool with get_result and {"id":"${id}"}.`;
  return { pending: true, result_id: id, next };
}
