import { listModelConfigFields } from "../../generated/operations/list_model_config_fields.js";
import type { Context } from "../../runtime/core/feature.js";
import {
  isLongInteger,
  isObject,
  type JsonObject,
  mapValues,
  valuesAt,
  withValueAt,
} from "../../runtime/core/json.js";
import { nearest } from "../../runtime/core/nearest.js";
import { Failure, nullIfNotFound } from "../../runtime/core/outcome.js";

/** Maps each setting's dotted path to its type in Go. */
type Known = Map<string, string>;

/**
 * The given settings by dotted path. LocalAI writes any key into a model's config and reports success,
 * whether or not it is a setting, so we accept only the settings that it lists.
 */
export async function checkedSettings(
  { confirm: _, ...given }: JsonObject,
  context: Context,
): Promise<JsonObject> {
  refuseRoundedNumbers(given);
  const listed = await context.lookUp(listModelConfigFields, {}).catch(nullIfNotFound);
  const fields = valuesAt(listed, "fields").filter(isObject);
  const known: Known = new Map(fields.map(({ path, go_type }) => [String(path), String(go_type)]));
  return known.size === 0 ? given : Object.fromEntries(settingsIn(given, "", known));
}

/** Settings by dotted path as the nested maps of a config. */
export function nested(settings: JsonObject): JsonObject {
  return Object.entries(settings).reduce((root, [path, value]) => withValueAt(root, path, value), {});
}

/** A copy with `change` applied to everything that is neither a list nor a map. */
export function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  return isObject(value) ? mapValues(value, (inner) => mapLeaves(inner, change)) : change(value);
}

/** JSON has no bigint, so one becomes a number if it fits and its digits if not. */
export function asJson(settings: JsonObject): JsonObject {
  const plain = (leaf: bigint): unknown => (isLongInteger(String(leaf)) ? String(leaf) : Number(leaf));
  return mapLeaves(settings, (leaf) => (typeof leaf === "bigint" ? plain(leaf) : leaf)) as JsonObject;
}

/** Such a number came through the library, or was written with an exponent. Its last digits are unknown. */
export function refuseRoundedNumbers(settings: JsonObject): void {
  mapLeaves(settings, (leaf) => {
    if (!Number.isInteger(leaf) || Number.isSafeInteger(leaf)) return leaf;
    throw new Failure(`A number as long as ${leaf} has been rounded on its way here. Nothing was changed.`, {
      next: "Give its digits as text, in quotes.",
    });
  });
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
  const exact = (leaf: unknown): unknown =>
    typeof leaf === "string" && isLongInteger(leaf) ? BigInt(leaf) : leaf;
  if (/interface|any/.test(type)) return mapLeaves(value, exact);
  if (typeof value !== "string") return value;
  if (/^\*?(u?int|float)/.test(type) && /^-?\d+(\.\d+)?$/.test(value))
    return isLongInteger(value) ? BigInt(value) : Number(value);
  return /^\*?bool$/.test(type) && /^(true|false)$/.test(value) ? value === "true" : value;
}
