import { setMaxListeners } from "node:events";
import { Cancelled, failed, type Outcome } from "../core/outcome.js";
import type { Consent } from "../core/tool.js";
import { Holdings } from "../files/holdings.js";
import { defer } from "../files/pending.js";
import { screenText } from "../policy/screen.js";
import { explainInterruption } from "./interruption.js";
import { invoke } from "./invoke.js";
import { type Call, type Services, tooManyCalls } from "./services.js";

/** Extra time after the deadline, in which a job answers `pending` by itself, with its own id. */
const GRACE_MS = 500;
/** Past the limit there is room for one call that waits on each running call, and for this many more. */
const SPARE_CALLS = 16;

/** Whoever asked for a call: an MCP request, or the command line. */
export interface Caller {
  signal?: AbortSignal;
  onProgress?(message: string, percent?: number): void;
  consent?: Consent;
  takesAnyLength?: boolean;
}

/** The way in for every interface. Never throws. After the wait it answers `pending`, and the work goes on. */
export async function callTool(
  services: Services,
  name: string,
  input: unknown,
  caller: Caller = {},
): Promise<Outcome> {
  const { settings, running } = services;
  if (running.size >= 2 * settings.maxConcurrentCalls + SPARE_CALLS) return failed(tooManyCalls(settings));

  const started = performance.now();
  const controller = new AbortController();
  // One call may fetch many files at once, and each request listens for the abort.
  setMaxListeners(0, controller.signal);
  const cancel = (): void => controller.abort(new Cancelled());
  if (caller.signal?.aborted) cancel();
  caller.signal?.addEventListener("abort", cancel);
  let callerIsWaiting = true;
  const call: Call = {
    ...services,
    toolName: name,
    heldFiles: new Map(),
    holdings: new Holdings(),
    sent: [],
    overLimit: running.size >= settings.maxConcurrentCalls,
    takesAnyLength: caller.takesAnyLength,
    signal: controller.signal,
    consent: caller.consent,
    deadline: started + settings.waitSeconds * 1000,
    progress: (message, percent) =>
      callerIsWaiting && caller.onProgress?.(screenText(message, settings), percent),
  };

  const work = invokeWithinLimits(input, call).then((ended): Outcome => {
    const { aborted, reason } = controller.signal;
    const outcome = aborted && ended.ok === false ? explainInterruption(ended, reason, call.sent) : ended;
    // A failure may have left an answer from LocalAI half read. Aborting closes its connection.
    if (outcome.ok === false) cancel();
    // These three come first in the JSON, ahead of a long answer.
    const { ok, status_code } = outcome;
    return Object.assign({ ok, status_code, elapsed_ms: Math.round(performance.now() - started) }, outcome);
  });
  // Counts the call as running until `until` settles. A later promise for the same call replaces an earlier one.
  const trackUntil = (until: Promise<unknown>): void => {
    running.set(controller, until);
    until.then(() => running.get(controller) === until && running.delete(controller));
  };
  trackUntil(work);

  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, settings.waitSeconds * 1000 + GRACE_MS, undefined);
  });
  try {
    const outcome = await Promise.race([work, late]);
    if (outcome) return outcome;
    // With nowhere to store the outcome for other processes, waiting on is the only way not to lose it.
    const deferred = await defer(work, cancel, services).catch(() => undefined);
    if (!deferred) return await work;
    trackUntil(deferred.stored);
    return deferred.notice;
  } finally {
    callerIsWaiting = false;
    clearTimeout(timer);
    caller.signal?.removeEventListener("abort", cancel);
  }
}

async function invokeWithinLimits(input: unknown, call: Call): Promise<Outcome> {
  try {
    call.holdings.admit(input);
    return await invoke(input, call);
  } catch (error) {
    return failed(error);
  } finally {
    await call.holdings.release();
  }
}
