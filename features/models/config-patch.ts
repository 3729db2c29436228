import { createModelConfig } from "../../generated/operations/create_model_config.js";
import { listModelConfigFields } from "../../generated/operations/list_model_config_fields.js";
import { updateModelConfig } from "../../generated/operations/update_model_config.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { isObject, type JsonObject, valuesAt } from "../../runtime/core/json.js";
import { nearest } from "../../runtime/core/nearest.js";
import { Failure, nullIfNotFound } from "../../runtime/core/outcome.js";

/** Maps each setting's dotted path to its type in Go. */
type Known = Map<string, string>;

export const checkNewConfig = hook(createModelConfig, async (input, next, context) => {
  const { name } = input.request;
  // LocalAI makes a file name of it, so ./x would replace the model x.
  if (/[\\/]/.test(name)) throw new Failure("A new model's name cannot hold a slash. Nothing was sent.");
  return next({ ...input, request: { name, ...(await checkedSettings(input.request, context)) } });
});

export const checkConfigPatch = hook(updateModelConfig, async (input, next, context) => {
  if (input.body.name !== undefined && input.body.name !== input.name) {
    throw new Failure(
      "A model cannot be renamed this way: its file would keep the old name. Nothing was sent.",
      {
        next: "Use set_alias.",
      },
    );
  }
  return next({ ...input, body: await checkedSettings(input.body, context) });
});

/**
 * LocalAI writes any key into a model's config and reports success, whether or not it is a setting. So we
 * accept only the settings that LocalAI lists, and expand the dotted paths by which that list names them.
 */
async function checkedSettings({ confirm: _, ...given }: JsonObject, context: Context): Promise<JsonObject> {
  const listed = await context.lookUp(listModelConfigFields, {}).catch(nullIfNotFound);
  const fields = valuesAt(listed, "fields").filter(isObject);
  const known: Known = new Map(fields.map(({ path, go_type }) => [String(path), String(go_type)]));
  if (known.size === 0) return given;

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
  return patch;
}

function settingsIn(patch: JsonObject, prefix: string, known: Known): [path: string, value: unknown][] {
  return Object.entries(patch).flatMap(([key, value]): [string, unknown][] => {
    const path = prefix + key;
    const type = known.get(path);
    if (type) return [[path, typed(value, type)]];
    const isSection = [...known.keys()].some((one) => one.startsWith(`${path}.`));
    if (isSection && isObject(value)) return settingsIn(value, `${path}.`, known);
    if (isSection)
      throw new Failure(`${path} holds several settings. Nothing was changed.`, {
        next: "Give only those to change.",
      });
    const map = [...known.keys()].find((one) => path.startsWith(`${one}.`));
    if (map)
      throw new Failure(`${map} is replaced whole. Nothing was changed.`, {
        next: "Read it with get_model_config and send all of it.",
      });
    const closest = nearest(path, known.keys(), 3).join(", ");
    throw new Failure(`A model's config has no setting "${path}". Closest: ${closest}. Nothing was changed.`);
  });
}

/** LocalAI cannot load a config that has text where a number or a boolean belongs. */
function typed(value: unknown, type: string): unknown {
  if (typeof value !== "string") return value;
  if (/^\*?(u?int|float)/.test(type) && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  return /^\*?bool$/.test(type) && /^(true|false)$/.test(value) ? value === "true" : value;
}
