import { setTimeout as sleep } from "node:timers/promises";
import { isObject, type JsonObject, withoutEmpty } from "../core/json.js";
import type { JobRule, Operation } from "../core/operation.js";
import {
  Cancelled,
  type Done,
  errorTextOf,
  Failure,
  failed,
  type JobState,
  type Outcome,
} from "../core/outcome.js";
import { fetchData, lookUp } from "./door.js";
import type { Sent } from "./interruption.js";
import type { Call } from "./services.js";

const FIRST_POLL_MS = 50;
const SLOWEST_POLL_MS = 1000;
const MOST_MISSED_POLLS = 4;
const STOP_TIMEOUT_MS = 2000;

/** How Go words the failure of work that was told to stop. */
const STOPPED = /context canceled$/;

function stateByStatus({ status, error }: JsonObject): JobState {
  if (status === "failed" && STOPPED.test(String(error))) return "cancelled";
  const finished: JobState[] = ["completed", "incomplete", "failed", "cancelled"];
  return finished.find((state) => state === status) ?? "running";
}

const STATE_OF: Record<JobRule["kind"], (job: JsonObject) => JobState> = {
  agent: stateByStatus,
  response: stateByStatus,
  gallery({ processed, cancelled, error, message }: JsonObject): JobState {
    if (!processed) return "running";
    if (cancelled || STOPPED.test(String(error))) return "cancelled";
    if (error) return "failed";
    // In distributed mode LocalAI calls a job processed as soon as another machine has taken it.
    return /still installing|another instance/i.test(String(message)) ? "handed-on" : "completed";
  },
};

const FATE_OF: Record<JobState, Sent["fate"]> = {
  running: "running",
  "handed-on": "running",
  completed: "done",
  incomplete: "done",
  failed: "harmless",
  cancelled: "stopped",
};

/** Follows the job that an answer started or describes, to its end or to the call's deadline. */
export async function followJob(rule: JobRule, first: Done, input: JsonObject, call: Call): Promise<Outcome> {
  const poll = call.catalog.operation(rule.poll);
  const stateOf = STATE_OF[rule.kind];
  let job = isObject(first.data) ? first.data : {};
  const givenId = rule.id ? job[rule.id] : input[idArgument(poll)];
  if (rule.id && !givenId)
    throw new Failure("LocalAI accepted the request but gave no job id.", { data: job });
  const id = String(givenId);
  // An operation that starts a job waits by default, and one that reads a job only when asked to.
  const waits = input.wait ?? Boolean(rule.id);
  const follow = `Call ${poll.name} with ${JSON.stringify({ [idArgument(poll)]: id, wait: true })}.`;
  // The door noted the request that started the job, but could not know the job's id.
  const sent = call.sent.find((one) => one.rule === rule && !one.job);
  const note = (fate: Sent["fate"]): unknown => sent && Object.assign(sent, { fate, job: { id, follow } });
  note("unknown");
  if (waits) {
    job = await waitForEnd(rule, id, job, call).catch(async (error: unknown) => {
      if (!call.signal.aborted) throw lostTrack(id, poll, error);
      const latest = await tryToStop(rule, id, call).catch(() => undefined);
      if (!latest) throw interrupted(id, call);
      const state = stateOf(latest);
      // A job that reached its own end in the meantime is reported as if nothing had happened.
      if (state !== "running" && state !== "cancelled") return latest;
      note(FATE_OF[state]);
      throw interrupted(id, call);
    });
  }

  const state = stateOf(job);
  note(FATE_OF[state]);
  const report = { ...first, job_id: id, state, data: withoutEmpty(job) };
  if (!rule.id && !waits) return report;
  switch (state) {
    case "running": {
      const next = `Still running. ${follow}`;
      return { pending: true, ...report, ok: undefined, state, next };
    }
    case "handed-on": {
      const next = "Another machine is doing this. Check later that it is installed.";
      return { pending: true, ...report, ok: undefined, state, next };
    }
    case "failed": {
      const error = `The job failed: ${errorTextOf(job.error) || "LocalAI gave no reason"}.`;
      return { ...report, ok: false, error, next: "Quote this to the user." };
    }
    case "cancelled":
      return { ...report, ok: false, error: "The job was cancelled." };
    default:
      return report;
  }
}

/** Polls until the job ends or the call's deadline is near, and gives the job's latest record. */
async function waitForEnd(rule: JobRule, id: string, first: JsonObject, call: Call): Promise<JsonObject> {
  let job = first;
  let misses = 0;
  let delay = FIRST_POLL_MS;
  while (STATE_OF[rule.kind](job) === "running" && performance.now() + delay <= call.deadline) {
    await sleep(delay, undefined, { signal: call.signal });
    delay = Math.min(2 * delay, SLOWEST_POLL_MS);
    try {
      job = await readJob(rule, id, call);
      misses = 0;
    } catch (error) {
      if (call.signal.aborted || ++misses > MOST_MISSED_POLLS || !isTransient(error)) throw error;
    }
    call.progress(
      String(job.message ?? job.status),
      typeof job.progress === "number" ? job.progress : undefined,
    );
  }
  return job;
}

async function readJob(rule: JobRule, id: string, call: Call): Promise<JsonObject> {
  const poll = call.catalog.operation(rule.poll);
  return (await lookUp(poll, { [idArgument(poll)]: id }, call)) as JsonObject;
}

/** The reason for the abort, with the id of the job, so that a hook knows that the job may go on. */
function interrupted(id: string, { signal }: Call): Failure {
  const { error, next } = failed(signal.reason);
  return new Failure(error, { next, job_id: id });
}

function lostTrack(id: string, poll: Operation, cause: unknown): Failure {
  const { error, next = "" } = failed(cause);
  return new Failure(`Lost track of job ${id}. ${error}`, {
    next: `${next} ${poll.name} tells how it stands.`.trim(),
    job_id: id,
  });
}

/** A network error or a 502-504 is temporary: keep polling. */
function isTransient(error: unknown): boolean {
  return error instanceof Failure && (error.fields.status_code ?? 502) >= 502;
}

function idArgument({ parameters }: Operation): string {
  return Object.keys(parameters).find((name) => parameters[name]?.in === "path") ?? "id";
}

/**
 * Stops the job of a cancelled call, where LocalAI and policy allow it, and gives the job's record as it
 * then stands. A shutdown stops no job. Throws if LocalAI leaves it open how the job stands.
 */
async function tryToStop(rule: JobRule, id: string, aborted: Call): Promise<JsonObject> {
  const call = { ...aborted, signal: AbortSignal.timeout(STOP_TIMEOUT_MS), sent: [], deadline: Infinity };
  const job = await readJob(rule, id, call);
  // LocalAI cannot stop a job that waits in its queue, though on a cluster it answers that it has.
  const canStop = STATE_OF[rule.kind](job) === "running" && job.message !== "queued";
  if (!canStop || !rule.cancel || !(aborted.signal.reason instanceof Cancelled)) return job;
  const stop = call.catalog.operation(rule.cancel);
  return fetchData(stop, { [idArgument(stop)]: id }, call).then(
    () => waitForEnd(rule, id, job, call),
    () => readJob(rule, id, call),
  );
}
