import { readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../core/feature.js";
import { BEFORE_REPEATING, Failure, type Outcome, type PendingCall } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { heldBytes, hold } from "./held.js";
import { unguessable, writeAtomically } from "./outputs.js";
import { KEPT_DAYS, resultsFolder, saveResult } from "./results.js";

// A call that outlives its wait leaves a marker, `ID.running`, in the output folder and keeps touching it.
// So any process that shares the folder can tell work in progress from work whose process has died. To stop
// the work, such a process leaves `ID.cancel`, which the owner looks for at each touch.
const HEARTBEAT_MS = 1000;
const DEAD_AFTER_MS = 15_000;
const POLL_MS = 100;
/** Not empty, so that writing it fails on a full disk, where the outcome could not be stored either. */
const MARKER = "running\n";

/** How to cancel each of this process's own pending calls, by id. These need no folder. */
const ownCalls = new Map<string, () => void>();

export interface Deferred {
  notice: PendingCall;
  /** Settles once the work's outcome is stored. */
  stored: Promise<void>;
}

/**
 * Lets work carry on after its call has been answered, and stores its outcome for `get_result`. Throws if
 * other processes may be asked for the outcome and the folder cannot tell them about it.
 */
export async function defer(
  work: Promise<Outcome>,
  cancel: () => void,
  { settings, hasPeers }: { settings: Settings; hasPeers?: boolean },
): Promise<Deferred> {
  const id = `call-${unguessable()}`;
  const folder = resultsFolder(settings);
  const base = join(folder, id);
  await writeAtomically(folder, MARKER, () => `${id}.running`).catch((error: unknown) => {
    if (hasPeers) throw error;
  });
  ownCalls.set(id, cancel);
  const heartbeat = setInterval(() => {
    void Promise.allSettled([
      utimes(`${base}.running`, new Date(), new Date()),
      stat(`${base}.cancel`).then(cancel),
    ]);
  }, HEARTBEAT_MS);

  const store = async (json: string): Promise<void> => {
    try {
      await saveResult(id, json, settings);
      await Promise.allSettled([rm(`${base}.running`), rm(`${base}.cancel`)]);
    } catch {
      // Only this process can give the outcome now. For any other, the marker goes stale.
      hold(id, Buffer.from(json));
    }
    clearInterval(heartbeat);
    ownCalls.delete(id);
  };
  return { notice: stillRunning(id), stored: work.then((outcome) => store(JSON.stringify(outcome))) };
}

/** Asks whichever process runs a pending call to cancel it. Does nothing if the call is over or unknown. */
export async function askToStop(id: string, settings: Context["settings"]): Promise<void> {
  const cancel = ownCalls.get(id);
  if (cancel) return cancel();
  const folder = resultsFolder(settings);
  const isRunning = (): Promise<unknown> => stat(join(folder, `${id}.running`)).catch(() => undefined);
  if (!(await isRunning())) return;
  // The file is empty, so that even a full disk takes it.
  const request = await writeAtomically(folder, "", () => `${id}.cancel`);
  // A call that ended in between has already cleaned up, and will not remove this.
  if (!(await isRunning())) await rm(join(folder, request), { force: true });
}

/** Waits, until the call's deadline, for the outcome of deferred work. */
export async function awaitDeferred(id: string, context: Context): Promise<Outcome> {
  const base = join(resultsFolder(context.settings), id);
  for (;;) {
    // Both signs of work in progress go after the outcome is stored, so looking in this order misses nothing.
    const isOwn = ownCalls.has(id);
    const marker = await stat(`${base}.running`).catch(() => undefined);
    const stored = heldBytes(id) ?? (await readFile(`${base}.json`).catch(() => undefined));
    if (stored) return { result_id: id, ...JSON.parse(stored.toString()) };
    if (!isOwn && !marker) throw unknownResult(id);
    if (!isOwn && marker && Date.now() - marker.mtimeMs > DEAD_AFTER_MS) {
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
  return new Failure(
    `There is no result "${id.slice(0, 80)}". Each is kept ${KEPT_DAYS} days, or as long as its media.`,
    {
      next: "Use a result_id exactly as it was given.",
    },
  );
}

function stillRunning(id: string): PendingCall {
  const next = `Still running; do not repeat it. Call get_result with {"result_id":"${id}"}. cancel_result stops it.`;
  return { pending: true, result_id: id, next };
}
