import { type JsonObject, valuesAt } from "../core/json.js";
import { nearest } from "../core/nearest.js";
import type { Choices, Operation } from "../core/operation.js";
import { Failure, type Outcome } from "../core/outcome.js";
import type { Call } from "../core/tool.js";
import { fetchData } from "./door.js";

const SUGGESTIONS = 5;

/** LocalAI answers 200 to many a change with a name it does not know, so such names are checked first. */
export async function checkChoices(
  operation: Operation,
  input: JsonObject,
  call: Call,
  when: Choices["check"] = "before",
): Promise<void> {
  const problem = await findUnknown(operation, when, input, call);
  if (problem) throw new Failure(`${problem} Nothing was changed.`);
}

/** Adds the valid choices to a failure that an unknown name may have caused. */
export async function explainFailure(
  operation: Operation,
  input: JsonObject,
  failure: Outcome,
  call: Call,
): Promise<Outcome> {
  if (![101, 200, 400, 404, 500].includes(failure.status_code ?? 0)) return failure;
  const problem = await findUnknown(operation, "after", input, call).catch(() => undefined);
  return problem ? { ...failure, error: `${problem} ${failure.error}` } : failure;
}

/** LocalAI gives an empty list for a name that it does not know. */
export async function explainEmptyList(
  operation: Operation,
  input: JsonObject,
  empty: Outcome,
  call: Call,
): Promise<Outcome> {
  const error = await findUnknown(operation, "after", input, call).catch(() => undefined);
  return error ? { ok: false, error } : empty;
}

/** For a look-up whose route may be switched off, in which case there is nothing of the kind. */
export function noneIfAbsent(error: unknown): never[] {
  if (error instanceof Failure && error.details.status_code === 404) return [];
  throw error;
}

export async function refuseTaken(
  unused: Record<string, Choices>,
  input: JsonObject,
  reason: string,
  call: Call,
): Promise<void> {
  for (const [path, choices] of Object.entries(unused)) {
    const [name] = valuesAt(input, path);
    const taken = await validValues(choices, call).catch(noneIfAbsent);
    if (taken.some((value) => value.toLowerCase() === String(name).toLowerCase())) {
      throw new Failure(`"${name}" is an existing ${choices.noun}, ${reason}. Nothing was sent.`);
    }
  }
}

async function findUnknown(
  { choices = {} }: Operation,
  when: Choices["check"],
  input: JsonObject,
  call: Call,
): Promise<string | undefined> {
  for (const [path, rule] of Object.entries(choices)) {
    const [name] = valuesAt(input, path);
    if (rule.check !== when || typeof name !== "string") continue;
    const valid = await validValues(rule, call);
    // A gallery entry may be written gallery@name.
    if (valid.includes(name) || (when === "after" && valid.includes(name.replace(/^[^@]*@/, "")))) continue;
    const closest = nearest(name, valid, SUGGESTIONS).join(", ");
    const advice = closest ? `Closest: ${closest}. ${rule.from} lists them all.` : "There are none.";
    return `There is no ${rule.noun} "${name.slice(0, 200)}". ${advice}`;
  }
  return undefined;
}

async function validValues({ from, at }: Choices, call: Call): Promise<string[]> {
  const data = await fetchData(call.catalog.operation(from), {}, call);
  if (data === undefined)
    throw new Failure(`${from} gave no list to check the name against. Check server_health.`);
  return at.flatMap((path) => valuesAt(data, path)).map(String);
}
