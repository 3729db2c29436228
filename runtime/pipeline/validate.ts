import type * as z from "zod";
import { isObject, type JsonObject, own } from "../core/json.js";
import { isMisspelling, nearest } from "../core/nearest.js";
import { Failure } from "../core/outcome.js";
import type { Schema } from "../core/schema.js";
import type { ToolFacts } from "../core/tool.js";
import { alternativeFor } from "./repair.js";

const MAX_DEPTH = 64;
const MAX_REPORTED = 8;
const validators = new WeakMap<ToolFacts, z.ZodType>();

export function validateArguments(tool: ToolFacts, input: unknown): JsonObject {
  if (isDeeperThan(MAX_DEPTH, input)) {
    throw new Failure(`The arguments are nested more than ${MAX_DEPTH} levels deep. Nothing was sent.`);
  }
  const validator = validators.get(tool) ?? tool.validator();
  validators.set(tool, validator);
  const { error } = validator.safeParse(input);
  if (!error) return input as JsonObject;

  const problems = error.issues.slice(0, MAX_REPORTED).flatMap((issue) => explain(issue, tool, input));
  throw new Failure(`Wrong arguments for ${tool.name}; nothing was sent.`, {
    next: "Mend them and call again.",
    validation_errors: problems.slice(0, MAX_REPORTED),
    input_schema: tool.advertisedSchema,
  });
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

function explain(issue: z.core.$ZodIssue, tool: ToolFacts, input: unknown): string[] {
  const { schema, value } = locate(issue.path, tool.inputSchema, input);
  const place = (...path: PropertyKey[]): string => path.join(".").slice(0, 120) || "arguments";

  if (issue.code === "unrecognized_keys") {
    const shown = locate(issue.path, tool.advertisedSchema, input).schema;
    const wrapper = issue.path.length === 0 ? tool.wrapper : undefined;
    return issue.keys
      .slice(0, MAX_REPORTED)
      .map(
        (key) =>
          `${place(...issue.path, key)}: unknown field. ${advice(key, fieldsOf(schema, wrapper), fieldsOf(shown, wrapper))}`,
      );
  }
  if (issue.code === "invalid_union") {
    // Report the errors of the branch whose type the value has; the others only say that the type differs.
    const branch = issue.errors.find(([first]) => first?.code !== "invalid_type" || first.path.length > 0);
    const inner = branch
      ?.slice(0, MAX_REPORTED)
      .map((one) => ({ ...one, path: [...issue.path, ...one.path] }));
    if (inner?.length) return inner.flatMap((one) => explain(one, tool, input));
  }
  return [`${place(...issue.path)}: ${value == null ? "required" : issue.message}`];
}

/** For a misspelling, names the field that was meant. For any other unknown key, lists the usual fields. */
function advice(key: string, all: Map<string, string>, usual: Map<string, string>): string {
  const [closest] = nearest(key, all.keys(), 1);
  if (closest && isMisspelling(key, closest)) return `Nearest valid: ${all.get(closest)}`;
  const names = nearest(key, (usual.size > 0 ? usual : all).keys(), MAX_REPORTED).map((name) =>
    all.get(name),
  );
  return names.length > 0 ? `Nearest valid: ${names.join(", ")}` : "None is taken";
}

/** Maps each field's name to its path. The body's own fields are listed in place of its wrapper. */
function fieldsOf({ properties = {} }: Schema, wrapper = ""): Map<string, string> {
  const inner = Object.keys(own(properties, wrapper)?.properties ?? {});
  const outer = Object.keys(properties).filter((name) => name !== wrapper || inner.length === 0);
  return new Map([
    ...inner.map((name) => [name, `${wrapper}.${name}`] as const),
    ...outer.map((name) => [name, name] as const),
  ]);
}

function locate(path: PropertyKey[], root: Schema, input: unknown): { schema: Schema; value: unknown } {
  let schema = root;
  let value = input;
  for (const step of path) {
    const child = Array.isArray(value) ? schema.items : own(schema.properties, String(step));
    value = isObject(value) || Array.isArray(value) ? Reflect.get(value, step) : undefined;
    schema = alternativeFor(value, child ?? {});
  }
  return { schema, value };
}
