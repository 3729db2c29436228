import { Cancelled, failed, type Outcome } from "../core/outcome.js";
import type { Call, Caller, Tool } from "../core/tool.js";
import { defer } from "../files/pending.js";
import { enforcePolicy, refuseDenied } from "../policy/policy.js";
import { screenOutcome, screenText } from "../policy/screen.js";
import { fetchData } from "./door.js";
import { fitToContext } from "./fit.js";
import { repairArguments } from "./repair.js";
import { runOperation } from "./run-operation.js";
import type { Services } from "./services.js";
import { validateArguments } from "./validate.js";

/** Lets a job that stops waiting at the deadline answer with its own id. */
const GRACE_MS = 500;

/**
 * The way in for every interface. Never throws; past the wait it answers `pending` and the work goes on.
 */
export async function callTool(
  services: Services,
  name: string,
  input: unknown,
  caller: Caller,
): Promise<Outcome> {
  const { settings, running } = services;
  if (running.size >= settings.maxConcurrentCalls) {
    const error = `${running.size} calls are already running (LOCALAI_MCP_MAX_CONCURRENT_CALLS). Try again shortly.`;
    return { ok: false, error };
  }

  const started = performance.now();
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new Cancelled());
  if (caller.signal?.aborted) cancel();
  caller.signal?.addEventListener("abort", cancel);
  let attended = true;
  const call: Call = {
    ...services,
    signal: controller.signal,
    consent: caller.consent,
    deadline: started + settings.waitSeconds * 1000,
    progress: (message, percent) => attended && caller.onProgress?.(screenText(message, settings), percent),
    invoke: (inner, innerInput, consent = caller.consent) => invoke(inner, innerInput, { ...call, consent }),
    fetch: (inner, innerInput) => fetchData(call.catalog.operation(inner), innerInput, call) as never,
  };

  const work = invoke(name, input, call).then(({ ok, status_code, ...rest }): Outcome => {
    // A failure may have left an answer from LocalAI half read.
    if (ok === false) cancel();
    return { ok, status_code, elapsed_ms: Math.round(performance.now() - started), ...rest };
  });
  const hold = (until: Promise<unknown>): void => {
    running.set(controller, until);
    until.then(() => running.get(controller) === until && running.delete(controller));
  };
  hold(work);

  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, settings.waitSeconds * 1000 + GRACE_MS, undefined);
  });
  try {
    const outcome = await Promise.race([work, late]);
    if (outcome) return outcome;
    // With nowhere to store the outcome, waiting on is the only way not to lose it.
    const deferred = await defer(work, settings).catch(() => undefined);
    if (!deferred) return await work;
    hold(deferred.stored);
    return deferred.notice;
  } finally {
    attended = false;
    clearTimeout(timer);
    caller.signal?.removeEventListener("abort", cancel);
  }
}

/** find, repair, validate, policy, run, mask, fit: the one path that every call takes. */
async function invoke(name: string, given: unknown, call: Call): Promise<Outcome> {
  let tool: Tool | undefined;
  let outcome: Outcome;
  try {
    await (await call.mounts)?.prepareFor(name, call.signal);
    tool = call.catalog.require(name);
    refuseDenied(tool, call);
    const input = validateArguments(tool, repairArguments(tool, given));
    if (!tool.dispatches) enforcePolicy(tool, input, call);
    outcome = await ("run" in tool ? tool.run(input as never, call) : runOperation(tool, input, call));
  } catch (error) {
    outcome = failed(call.signal.reason ?? error);
  }
  try {
    const hasVectors = tool !== undefined && "vectors" in tool;
    return await fitToContext(screenOutcome(outcome, tool, call.settings), hasVectors, call.settings);
  } catch (error) {
    return failed(error);
  }
}
