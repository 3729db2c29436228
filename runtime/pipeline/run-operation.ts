import type { Context, Next } from "../core/feature.js";
import { type JsonObject, slotsAt, valuesAt } from "../core/json.js";
import type { Operation } from "../core/operation.js";
import { Failure, failed, type Outcome } from "../core/outcome.js";
import { enforcePolicyWithFacts } from "../policy/policy.js";
import { readAnswer } from "./answer.js";
import { checkNames, explainEmptyList, explainFailure } from "./choices.js";
import { send } from "./door.js";
import { followJob } from "./jobs.js";
import { fetchPage } from "./lists.js";
import { collectMedia } from "./media.js";
import type { Call } from "./services.js";

/** Checks valid arguments against LocalAI, sends them through the operation's hooks, and pages the answer. */
export async function runOperation(
  operation: Operation,
  input: JsonObject,
  call: Call,
  context: Context,
): Promise<Outcome> {
  const hooks = (await call.parts.hooks()).filter(({ operationName }) => operationName === operation.name);
  const checkArguments = (): Promise<void> => {
    requireOneOf(operation, input);
    return checkNames(operation, input, call);
  };
  const would = hooks.find((hook) => hook.would)?.would;
  // The door checks again. Checking here spares a refused call its look-ups and downloads.
  await enforcePolicyWithFacts(
    operation,
    input,
    call,
    () => would && checkArguments().then(() => would(input, context)),
  );
  await checkArguments();

  const throughHooks = hooks.reduceRight<Next>(
    (next, { wrap }) =>
      (given) =>
        wrap(given, next, context).catch(failed),
    (given) => sendAndRead(operation, given, call).catch(failed),
  );
  const { list, note } = operation;
  const outcome = await (list ? fetchPage(list, input, throughHooks) : throughHooks(input));
  if (outcome.ok === false) return explainFailure(operation, input, outcome, call);

  const noted = note ? { ...outcome, note: `${note} ${outcome.note ?? ""}`.trim() } : outcome;
  return outcome.total === 0 ? explainEmptyList(operation, input, noted, call) : noted;
}

function requireOneOf({ name, needsOneOf, wrapper }: Operation, input: JsonObject): void {
  if (needsOneOf?.every((field) => valuesAt(input, `${wrapper}.${field}`).length === 0)) {
    throw new Failure(`${name} needs one of: ${needsOneOf.join(", ")}. Nothing was sent.`);
  }
}

/** What the innermost hook's `next` does: one request, and then each step that the operation's facts ask for. */
async function sendAndRead(operation: Operation, input: JsonObject, call: Call): Promise<Outcome> {
  const { job, makes, omit = [], list } = operation;
  const answer = await send(operation, input, call);
  let outcome = await readAnswer(answer, operation, call);
  if (outcome.ok && job) outcome = await followJob(job, outcome, input, call);
  if (outcome.ok && makes) outcome = await collectMedia(outcome, answer.headers, call);
  for (const path of input.full ? [] : omit) {
    for (const { holder, key } of slotsAt(outcome.data, path)) delete holder[key];
  }
  const total = list?.pagedUpstream && answer.headers["x-total-count"];
  return total ? { ...outcome, total: Number(total) } : outcome;
}
