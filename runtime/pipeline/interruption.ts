// A call can be cut short after it has sent things to LocalAI. The door notes each such request, so that
// the outcome can say what really became of them.

import type { JobRule } from "../core/operation.js";
import { BEFORE_REPEATING, Cancelled, type Failed, messageOf } from "../core/outcome.js";

/** One request that may change something or keep a model busy. */
export interface Sent {
  /** The operation's name, or the route of a hand-written request. */
  name: string;
  fate: keyof typeof FATES | "harmless";
  /** The rule of the job that the request starts. */
  rule?: JobRule;
  /** `follow` is advice on how to learn the job's end. */
  job?: { id: string; follow: string };
}

const FATES = {
  done: "had already taken effect.",
  unknown: "had already been sent, and may still take effect.",
  running: "was not stopped, and goes on in LocalAI.",
  stopped: "was stopped.",
  dropped: "will give no result, though LocalAI may still finish the work that it had begun.",
};

/** Rewords the failure of a call that was aborted for `reason`, so that it claims only what is true. */
export function explainInterruption(failure: Failed, reason: unknown, sent: Sent[]): Failed {
  const lasting = sent.filter(({ fate }) => ["done", "unknown", "running"].includes(fate));
  const stopped = lasting.length === 0;
  const said = messageOf(reason);
  const headline = reason instanceof Cancelled && !stopped ? "The call was interrupted." : said;
  const facts = sent.flatMap(({ name, fate, job }) =>
    fate === "harmless" ? [] : `${name}${job ? ` (job ${job.id})` : ""} ${FATES[fate]}`,
  );
  const account = [headline, ...new Set(facts)].join(" ");
  // A hook or a stream may have added its own words around the reason.
  const error = failure.error.includes(said)
    ? failure.error.replace(said, () => account)
    : `${account} ${failure.error}`;
  const open = lasting.findLast(({ job, fate }) => job && fate !== "done")?.job;
  const job = open ?? sent.findLast((one) => one.job)?.job;
  const advice = open ? `Do not repeat it. ${open.follow}` : BEFORE_REPEATING;
  return { ...failure, error, stopped, ...(!stopped && { next: advice }), ...(job && { job_id: job.id }) };
}
