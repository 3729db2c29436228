import { setTimeout as sleep } from "node:timers/promises";
import { isObject, type JsonObject, withoutEmpty } from "../core/json.js";
import type { JobRule, Operation } from "../core/operation.js";
import {
  Cancelled,
  type Done,
  errorTextOf,
  Failure,
  type JobState,
  messageOf,
  type Outcome,
} from "../core/outcome.js";
import { fetchData, lookUp } from "./door.js";
import type { Call } from "./services.js";

const FIRST_POLL_MS = 50;
const SLOWEST_POLL_MS = 1000;
const MOST_MISSED_POLLS = 4;
const CANCEL_TIMEOUT_MS = 1500;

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
  if (waits) job = await waitForEnd(rule, id, job, call);

  const state = stateOf(job);
  const report = { ...first, job_id: id, state, data: withoutEmpty(job) };
  if (!rule.id && !waits) return report;
  switch (state) {
    case "running": {
      const next = `Still running. Call ${poll.name} with ${JSON.stringify({ [idArgument(poll)]: id, wait: true })}.`;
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
  const poll = call.catalog.operation(rule.poll);
  let job = first;
  let misses = 0;
  let delay = FIRST_POLL_MS;
  try {
    while (STATE_OF[rule.kind](job) === "running" && performance.now() + delay <= call.deadline) {
      await sleep(delay, undefined, { signal: call.signal });
      delay = Math.min(2 * delay, SLOWEST_POLL_MS);
      try {
        job = (await lookUp(poll, { [idArgument(poll)]: id }, call)) as JsonObject;
        misses = 0;
      } catch (error) {
        if (++misses > MOST_MISSED_POLLS || !isTransient(error)) throw error;
      }
      call.progress(
        String(job.message ?? job.status),
        typeof job.progress === "number" ? job.progress : undefined,
      );
    }
    return job;
  } catch (error) {
    if (call.signal.reason instanceof Cancelled && rule.cancel) await cancel(rule.cancel, id, call);
    throw new Failure(`Lost track of job ${id}. ${messageOf(call.signal.reason ?? error)}`, {
      next: `${poll.name} tells how it stands.`,
      job_id: id,
    });
  }
}

/** A network error or a 502-504 is temporary: keep polling. */
function isTransient(error: unknown): boolean {
  return error instanceof Failure && (error.fields.status_code ?? 502) >= 502;
}

function idArgument({ parameters }: Operation): string {
  return Object.keys(parameters).find((name) => parameters[name]?.in === "path") ?? "id";
}

/** The caller has gone, so there is no one to tell if policy or LocalAI refuses this. */
async function cancel(name: string, id: string, call: Call): Promise<void> {
  const operation = call.catalog.operation(name);
  const signal = AbortSignal.timeout(CANCEL_TIMEOUT_MS);
  await fetchData(operation, { [idArgument(operation)]: id }, { ...call, signal }).catch(() => undefined);
}
