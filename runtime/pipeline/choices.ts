import { type JsonObject, valuesAt } from "../core/json.js";
import { unknownName } from "../core/nearest.js";
import type { Choices, Operation } from "../core/operation.js";
import { type Failed, Failure, failed, nullIfNotFound, type Outcome } from "../core/outcome.js";
import { lookUp } from "./door.js";
import type { Call } from "./services.js";

/** The statuses that LocalAI may give for a name that it does not know. */
const MAY_MEAN_UNKNOWN_NAME = [200, 400, 404, 500];

/** LocalAI answers 200 to many changes that name nothing, and overwrites by name, so names are checked first. */
export async function checkNames(operation: Operation, input: JsonObject, call: Call): Promise<void> {
  const unknown = await findUnknown(operation, "before", input, call);
  if (unknown) throw new Failure(`${unknown.message} Nothing was changed.`, unknown.fields);

  for (const [path, choices] of Object.entries(operation.mustNotExist ?? {})) {
    const name = String(valuesAt(input, path)[0]);
    const taken = await validValues(choices, call).catch(nullIfNotFound);
    if (taken?.some((value) => value.toLowerCase() === name.toLowerCase())) {
      throw new Failure(
        `"${name}" is an existing ${choices.noun}, and this would overwrite it. Nothing was sent.`,
      );
    }
  }
}

/** If an unknown name may have caused a failure, says so first and offers the nearest valid ones. */
export async function explainFailure(
  operation: Operation,
  input: JsonObject,
  failure: Failed,
  call: Call,
): Promise<Failed> {
  if (!MAY_MEAN_UNKNOWN_NAME.includes(failure.status_code ?? 0)) return failure;
  const unknown = await findUnknown(operation, "after", input, call).catch(() => undefined);
  return unknown ? { ...failure, ...unknown.fields, error: `${unknown.message} ${failure.error}` } : failure;
}

/** LocalAI gives an empty list for a name that it does not know. That is a failure, not an answer. */
export async function explainEmptyList(
  operation: Operation,
  input: JsonObject,
  empty: Outcome,
  call: Call,
): Promise<Outcome> {
  const unknown = await findUnknown(operation, "after", input, call).catch(() => undefined);
  return unknown ? failed(unknown) : empty;
}

async function findUnknown(
  { choices = {} }: Operation,
  when: Choices["check"],
  input: JsonObject,
  call: Call,
): Promise<Failure | undefined> {
  for (const [path, rule] of Object.entries(choices)) {
    const [name] = valuesAt(input, path);
    if (rule.check !== when || typeof name !== "string") continue;
    const valid = await validValues(rule, call);
    // A gallery entry may be written gallery@name.
    const isValid = valid.includes(name) || (when === "after" && valid.includes(name.replace(/^[^@]*@/, "")));
    if (!isValid) return unknownName(name, valid, rule);
  }
  return undefined;
}

async function validValues({ from, at }: Choices, call: Call): Promise<string[]> {
  const data = await lookUp(call.catalog.operation(from), {}, call);
  if (data !== undefined)
    return at.flatMap((path) => (path ? valuesAt(data, path) : (data ?? []))).map(String);
  throw new Failure(`${from} gave no list to check the name against.`, { next: "Check server_health." });
}
