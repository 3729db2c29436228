import { isObject, type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { nearest } from "../../runtime/core/nearest.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure } from "../../runtime/core/outcome.js";
import type { Call } from "../../runtime/core/tool.js";
import { noneIfAbsent } from "../../runtime/pipeline/choices.js";
import { fetchData } from "../../runtime/pipeline/door.js";
import { refuseForbidden } from "../../runtime/policy/policy.js";

/** A setting's dotted path, to its type in Go. */
type Known = Map<string, string>;

/**
 * LocalAI writes any key into a model's config and reports success, whether or not it is a setting. So a
 * patch is held to the settings that LocalAI lists, and may name them by the dotted paths of that list.
 */
export async function checkConfigPatch(
  operation: Operation,
  input: JsonObject,
  call: Call,
): Promise<JsonObject> {
  const { wrapper = "request", configFields = "" } = operation;
  const { confirm: _, ...given } = input[wrapper] as JsonObject;
  if (input.name !== undefined && given.name !== undefined && given.name !== input.name) {
    throw new Failure(
      "A model cannot be renamed this way: its file would keep the old name. Use set_alias. Nothing was sent.",
    );
  }
  // LocalAI makes a file name of it, so ./x would replace the model x.
  if (input.name === undefined && /[\\/]/.test(String(given.name))) {
    throw new Failure("A new model's name cannot hold a slash. Nothing was sent.");
  }
  const fields = valuesAt(
    await fetchData(call.catalog.operation(configFields), {}, call).catch(noneIfAbsent),
    "fields",
  ).filter(isObject);
  const known: Known = new Map(fields.map(({ path, go_type }) => [String(path), String(go_type)]));
  if (known.size === 0) return { ...input, [wrapper]: given };

  const patch: JsonObject = {};
  for (const [path, value] of settingsIn(given, "", known)) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    let holder = patch;
    for (const key of keys) {
      holder[key] ??= {};
      holder = holder[key] as JsonObject;
    }
    holder[last] = value;
  }
  const checked = { ...input, [wrapper]: patch };
  // Policy saw the dotted spelling.
  refuseForbidden(operation, checked, call);
  return checked;
}

function settingsIn(patch: JsonObject, prefix: string, known: Known): [path: string, value: unknown][] {
  return Object.entries(patch).flatMap(([key, value]): [string, unknown][] => {
    const path = prefix + key;
    const type = known.get(path);
    if (type) return [[path, typed(value, type)]];
    const isSection = [...known.keys()].some((one) => one.startsWith(`${path}.`));
    if (isSection && isObject(value)) return settingsIn(value, `${path}.`, known);
    if (isSection)
      throw new Failure(`${path} holds several settings. Give those to change. Nothing was changed.`);
    const map = [...known.keys()].find((one) => path.startsWith(`${one}.`));
    if (map)
      throw new Failure(
        `${map} is replaced whole. Read it with get_model_config and send all of it. Nothing was changed.`,
      );
    const closest = nearest(path, known.keys(), 3).join(", ");
    throw new Failure(`A model's config has no setting "${path}". Closest: ${closest}. Nothing was changed.`);
  });
}

function typed(value: unknown, type: string): unknown {
  if (typeof value !== "string") return value;
  if (/^\*?(u?int|float)/.test(type) && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  return /^\*?bool$/.test(type) && /^(true|false)$/.test(value) ? value === "true" : value;
}
