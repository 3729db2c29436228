import { setTimeout as sleep } from "node:timers/promises";
import { isObject, type JsonObject, withoutEmpty } from "../core/json.js";
import type { JobRule, Operation } from "../core/operation.js";
import { Cancelled, Failure, messageOf, type Outcome } from "../core/outcome.js";
import type { Call } from "../core/tool.js";
import { wordsOf } from "../localai/errors.js";
import { fetchData } from "./door.js";

const FIRST_POLL_MS = 50;
const SLOWEST_POLL_MS = 1000;
const MOST_MISSED_POLLS = 4;
const CANCEL_TIMEOUT_MS = 1500;

type State = "running" | "handed-on" | "completed" | "incomplete" | "failed" | "cancelled";

/** How Go words the failure of work that was told to stop. */
const STOPPED = /context canceled$/;

function stateByStatus({ status, error }: JsonObject): State {
  if (status === "failed" && STOPPED.test(String(error))) return "cancelled";
  const finished: State[] = ["completed", "incomplete", "failed", "cancelled"];
  return finished.find((state) => state === status) ?? "running";
}

const STATE_OF: Record<JobRule["kind"], (job: JsonObject) => State> = {
  agent: stateByStatus,
  response: stateByStatus,
  gallery({ processed, cancelled, error, message }: JsonObject): State {
    if (!processed) return "running";
    if (cancelled || STOPPED.test(String(error))) return "cancelled";
    if (error) return "failed";
    // In distributed mode LocalAI calls a job processed once someone else has the work.
    return /still installing|another instance/i.test(String(message)) ? "handed-on" : "completed";
  },
};

/** Follows the job that an answer started or describes, to its end or to the call's deadline. */
export async function followJob(
  rule: JobRule,
  first: Outcome,
  input: JsonObject,
  call: Call,
): Promise<Outcome> {
  const poll = call.catalog.operation(rule.poll);
  let job = isObject(first.data) ? first.data : {};
  const id = rule.id ? job[rule.id] : input[idArgument(poll)];
  const stateOf = STATE_OF[rule.kind];
  const report = (): Outcome => ({ ...first, job_id: id, state: stateOf(job), data: withoutEmpty(job) });
  const pending = (next: string): Outcome => ({ pending: true, ...report(), ok: undefined, next });
  if (!rule.id && !input.wait) return report();
  if (rule.id && !id) throw new Failure("LocalAI accepted the request but gave no job id.", { data: job });

  let misses = 0;
  const target = { [idArgument(poll)]: id };
  try {
    for (
      let delay = FIRST_POLL_MS;
      stateOf(job) === "running";
      delay = Math.min(2 * delay, SLOWEST_POLL_MS)
    ) {
      if (input.wait === false || performance.now() + delay > call.deadline) {
        return pending(`Still running. Call ${poll.name} with ${JSON.stringify({ ...target, wait: true })}.`);
      }
      await sleep(delay, undefined, { signal: call.signal });
      try {
        job = (await fetchData(poll, target, call)) as JsonObject;
        misses = 0;
      } catch (error) {
        if (++misses > MOST_MISSED_POLLS || !isPassing(error)) throw error;
      }
      call.progress(
        String(job.message ?? job.status),
        typeof job.progress === "number" ? job.progress : undefined,
      );
    }
  } catch (error) {
    if (call.signal.reason instanceof Cancelled && rule.cancel) await cancel(rule.cancel, id, call);
    const cause = messageOf(call.signal.reason ?? error);
    throw new Failure(`Lost track of job ${id}; ${poll.name} tells how it stands. ${cause}`, { job_id: id });
  }

  const state = stateOf(job);
  if (state === "handed-on")
    return pending("Another machine is doing this. Check later that it is installed.");
  if (state === "failed") {
    const reason = wordsOf(job.error) || "LocalAI gave no reason";
    return { ...report(), ok: false, error: `The job failed: ${reason}. Quote this to the user.` };
  }
  return state === "cancelled" ? { ...report(), ok: false, error: "The job was cancelled." } : report();
}

/** No answer, or a proxy's, says nothing about the job. */
function isPassing(error: unknown): boolean {
  return error instanceof Failure && (error.details.status_code ?? 502) >= 502;
}

function idArgument({ parameters }: Operation): string {
  return Object.keys(parameters).find((name) => parameters[name]?.in === "path") ?? "id";
}

/** The caller has gone, so there is no one to tell if LocalAI declines. */
async function cancel(name: string, id: unknown, call: Call): Promise<void> {
  const operation = call.catalog.operation(name);
  const signal = AbortSignal.timeout(CANCEL_TIMEOUT_MS);
  await fetchData(operation, { [idArgument(operation)]: id }, { ...call, signal }).catch(() => undefined);
}
