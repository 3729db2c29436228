import { setTimeout as sleep } from "node:timers/promises";
import { valuesAt } from "../../runtime/core/json.js";
import { countTokens } from "../support/tokens.js";
import { fill, mismatch, variablesIn } from "./pattern.js";
import type { Known, Result, Step } from "./step.js";

export type CallTool = (tool: string, input?: unknown) => Promise<Result>;

export interface Verdict {
  state: "succeeded" | "reached" | "faulty" | "skipped" | "failed";
  reason?: string;
  result?: Result;
}

const MOST_TOKENS = 2000;
const PATIENCE_MS = 30 * 60_000;

export function lacking({ input, sends, gives, needs = [], ...step }: Step, known: Known): string[] {
  const folders = step.places || step.restarts || step.leaves ? ["own_instance"] : [];
  return [...new Set([...needs, ...folders, ...variablesIn([input, sends, gives])])].filter(
    (name) => !(name in known),
  );
}

/** Makes a step's call, judges the result, and adds what it keeps to `known`. */
export async function takeStep(
  step: Step,
  known: Known,
  call: CallTool,
  secondCall = call,
): Promise<Verdict> {
  const giveUpAt = Date.now() + (step.settles ?? 0) * 1000;
  for (;;) {
    const results = await Promise.all(
      [step.input, ...(step.alongside ?? [])].map(async (input, at) => {
        const caller = at % 2 === 0 ? call : secondCall;
        return finish(await caller(step.tool, fill(input, known)), step, caller);
      }),
    );
    const result = results.find(({ ok }) => ok === false) ?? results[0];
    const faulty = step.upstreamFault?.(result);
    if (faulty || result.ok !== false) keep(step, result, known);
    if (faulty) return { state: "faulty", result };
    if (/unimplemented|not implemented/i.test(result.error)) {
      return { state: "reached", reason: "needs a backend that does this", result };
    }
    const reason = judge(step, result, known);
    if (!reason) return { state: "succeeded", result };
    if (Date.now() >= giveUpAt) return { state: "failed", reason, result };
    await sleep(200);
  }
}

/** Without what a step needs, a name that nothing has can still show that a handler answers. */
export async function knock(step: Step, known: Known, call: CallTool): Promise<Verdict> {
  const missing = lacking(step, known);
  const standIns = Object.fromEntries(missing.map((name) => [name, "mcp-live-missing"]));
  const result = await finish(await call(step.tool, fill(step.input, { ...known, ...standIns })), step, call);
  const reached = result.status_code && !/does not serve this route|LOCALAI_BASE_URL/.test(result.error);
  return { state: reached ? "reached" : "skipped", reason: `needs ${missing.join(", ")}`, result };
}

/** Follows a pending result to its end, by doing what it says. */
async function finish(first: Result, step: Step, call: CallTool): Promise<Result> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  let result = first;
  while (result.pending && Date.now() < giveUpAt) {
    if (step.leavesRunning && (result.job_id || !Object.values(step.keeps ?? {}).includes("job_id"))) break;
    const [, tool = "get_result", input] = /Call (\w+) with (\{.*\})/.exec(result.next) ?? [];
    result = await call(tool, input ? JSON.parse(input) : { id: result.result_id });
    if (step.upstreamFault?.(result)) break;
  }
  return result;
}

function keep({ keeps = {} }: Step, result: Result, known: Known): void {
  for (const [name, source] of Object.entries(keeps)) {
    const value = typeof source === "string" ? valuesAt(result, source)[0] : source(result);
    if (value !== undefined && value !== false) known[name] = value;
  }
}

function judge(step: Step, result: Result, known: Known): string | undefined {
  const { gives, leavesRunning, mostTokens = MOST_TOKENS } = step;
  if (result.ok === false && !("ok" in gives)) return result.error;
  const tokens = countTokens(JSON.stringify(result));
  if (tokens > mostTokens) return `The result costs ${tokens} tokens, over its ${mostTokens}.`;
  return mismatch(result, { ...(!(leavesRunning && result.pending) && { ok: true }), ...fill(gives, known) });
}
