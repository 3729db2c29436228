import { isObject, type JsonObject, own, parseJson, valuesAt } from "../core/json.js";
import type { Schema } from "../core/schema.js";
import type { ToolFacts } from "../core/tool.js";

/**
 * Mends the mistakes that have only one meaning, guided by the schema. Validation then reports
 * whatever is left. The caller's value is never changed.
 */
export function repairArguments(
  { inputSchema, wrapper, otherNames, mountedFrom }: ToolFacts,
  given: unknown,
): unknown {
  const input = given == null || given === "" ? {} : decoded(given);
  if (!isObject(input) || mountedFrom) return input;
  return repair(rewrap(otherNames ? rename(input, otherNames) : input, inputSchema, wrapper), inputSchema);
}

function rename(given: JsonObject, otherNames: Record<string, string>): JsonObject {
  let input = given;
  for (const [name, path] of Object.entries(otherNames)) {
    const { [name]: value, ...rest } = input;
    if (value !== undefined && valuesAt(rest, path).length === 0)
      input = withValueAt(rest, path.split("."), value) ?? input;
  }
  return input;
}

function withValueAt(holder: unknown, [key = "", ...rest]: string[], value: unknown): JsonObject | undefined {
  if (!isObject(holder)) return undefined;
  const inner = rest.length > 0 ? withValueAt(decoded(holder[key] ?? {}), rest, value) : value;
  return inner === undefined ? undefined : { ...holder, [key]: inner };
}

/** Moves body fields that were given at the top into the wrapper, and top-level fields out of it. */
function rewrap(input: JsonObject, schema: Schema, wrapper = "request"): JsonObject {
  const bodySchema = own(schema.properties, wrapper);
  if (hasOnlyFieldsOf(schema, input) && (!bodySchema || hasOnlyFieldsOf(bodySchema, input[wrapper])))
    return input;
  const { [wrapper]: wrapped, ...outside } = renameRequest(input, wrapper);
  const inside = decoded(wrapped || {});
  if (!isObject(inside)) return input;

  // An open body, such as a config patch, may hold any key, so no field is moved in or out.
  if (bodySchema && !bodySchema.properties) return { ...outside, [wrapper]: wrapped };
  const top = new Map(Object.entries(outside));
  const body = new Map(Object.entries(inside));
  const move = (
    from: Map<string, unknown>,
    to: Map<string, unknown>,
    fits: (key: string) => boolean,
  ): void => {
    for (const [key, value] of from) {
      if (!fits(key) || to.has(key)) continue;
      to.set(key, value);
      from.delete(key);
    }
  };
  const inBody = (key: string): boolean => fieldName(key, bodySchema) !== undefined;
  const onTop = (key: string): boolean => key === "confirm" || fieldName(key, schema) !== undefined;
  move(body, top, (key) => !inBody(key) && (onTop(key) || !bodySchema));
  move(top, body, (key) => inBody(key) && !onTop(key));
  if (bodySchema || body.size > 0) top.set(wrapper, Object.fromEntries(body));
  return Object.fromEntries(top);
}

function hasOnlyFieldsOf({ properties }: Schema, value: unknown): boolean {
  return isObject(value) && Object.keys(value).every((key) => own(properties, key));
}

function renameRequest(input: JsonObject, wrapper: string): JsonObject {
  if (wrapper in input || !("request" in input)) return input;
  const { request, ...rest } = input;
  return { ...rest, [wrapper]: request };
}

function repair(value: unknown, given: Schema): unknown {
  const schema = alternativeFor(value, given);
  switch (schema.type) {
    case "object": {
      const object = decoded(value);
      return isObject(object) ? repairObject(object, schema) : value;
    }
    case "array": {
      const array = asArray(value, schema.items);
      return array?.map((item) => repair(item, schema.items ?? {})) ?? value;
    }
    case "integer":
    case "number":
      return typeof value === "string" && /^\s*-?(\d+(\.\d+)?|\.\d+)\s*$/.test(value) ? Number(value) : value;
    case "boolean":
      return typeof value === "string" && /^(true|false)$/i.test(value) ? /^t/i.test(value) : value;
    case "string":
      return repairString(value, schema);
    default:
      return value;
  }
}

function repairObject(object: JsonObject, schema: Schema): JsonObject {
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(object)) {
    const name = fieldName(key, schema);
    if (name === undefined || (name !== key && Object.hasOwn(object, name))) {
      const others = schema.additionalProperties;
      // A spare `confirm` is harmless, and models add it once they have met a tool that needs it.
      if (key === "confirm" && others === false) continue;
      entries.push([key, isObject(others) ? repair(value, others) : value]);
      continue;
    }
    const field = own(schema.properties, name) ?? {};
    const repaired = repair(value, field);
    if (schema.required?.includes(name) || !isUnset(repaired, field)) entries.push([name, repaired]);
  }
  return Object.fromEntries(entries);
}

/** Grammars force a model to fill every field, so it fills unwanted ones with an empty value. */
function isUnset(value: unknown, field: Schema): boolean {
  if (value === "") return !field.clearable;
  const choices = field.enum ?? [0];
  return value == null || (value === 0 && ((field.minimum ?? 0) > 0 || !choices.includes(0)));
}

function repairString(value: unknown, schema: Schema): unknown {
  const text = typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  if (typeof text !== "string") return value;
  return schema.enum?.find((choice) => String(choice).toLowerCase() === text.trim().toLowerCase()) ?? text;
}

function asArray(value: unknown, items: Schema = {}): unknown[] | undefined {
  const array = decoded(value);
  if (Array.isArray(array)) return array;
  return value !== "" && hasType(value, items) ? [value] : undefined;
}

function decoded(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
}

const squashed = (name: string): string => name.toLowerCase().replaceAll(/[-_ ]/g, "");

/** The field that a key names, whatever its case and separators: `modelid` is `model_id`. */
function fieldName(key: string, schema: Schema | undefined): string | undefined {
  if (own(schema?.properties, key)) return key;
  if (schema?.additionalProperties !== false) return undefined;
  return Object.keys(schema.properties ?? {}).find((name) => squashed(name) === squashed(key));
}

/** The branch of a union that a value is meant for. */
export function alternativeFor(value: unknown, schema: Schema): Schema {
  return schema.anyOf?.find((alternative) => hasType(value, alternative)) ?? schema.anyOf?.[0] ?? schema;
}

function hasType(value: unknown, { type, items }: Schema): boolean {
  if (type === "array") return Array.isArray(value) && (!value.length || !items || hasType(value[0], items));
  if (type === "object") return isObject(value);
  return type === undefined || typeof value === (type === "integer" ? "number" : type);
}
