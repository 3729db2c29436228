import { mapValues } from "../runtime/json.js";
import type { Choices, Operation, Parameter } from "../runtime/operation.js";
import type { Schema } from "../runtime/schema.js";
import { advertise, argumentsOf, asFileField, snakeCase } from "./arguments.js";
import type { Endpoint } from "./correct.js";
import type { Problems } from "./problems.js";
import type { Context } from "./request-schema.js";
import type { Entry, Naming } from "./shapes.js";
import type { YamlFile } from "./yaml-file.js";

export interface Describing extends Context {
  naming: YamlFile<Naming>;
  problems: Problems;
  /** Every path prefix, parameters blanked, that has a route below it. */
  branches: Set<string>;
}

export function blanked(path: string): string {
  return path.replaceAll(/\{[^}]+\}/g, "{}");
}

/** Joins what LocalAI's interface says of an operation with what its reviewed entry says. */
export function describe(endpoint: Endpoint, entry: Entry, context: Describing): Operation {
  const {
    purpose,
    returns,
    listed,
    decodes_path,
    arguments: _,
    required_arguments: __,
    advertise: shown,
    clearable = [],
    files,
    choices,
    unused,
    when_read_only,
    list,
    ...facts
  } = entry;
  const { inputSchema, parameters } = argumentsOf(endpoint, entry, context);
  const { body, response } = endpoint;
  const wrapper = body?.name;
  const place = (key: string): string => context.naming.place("operations", endpoint.key, key);

  // An entry names a field without its wrapper.
  const fields = fieldsOf(inputSchema);
  const pathOf = (key: string, name: string): string => {
    const path = [name, `${wrapper}.${name}`].find((one) => fields.has(one));
    if (!path)
      context.problems.unknown(
        place(key),
        "field",
        name,
        [...fields.keys()].map((one) => one.replace(`${wrapper}.`, "")),
      );
    return path ?? name;
  };
  // A guard may name a key of a map, or a field that only raw_request can send. `request.` marks the latter.
  const guardedPath = (key: string, name: string): string => {
    const [field = "", ...below] = name.split(".");
    return field === "request" ? name : [pathOf(key, field), ...below].join(".");
  };
  const byPath = <From, To>(
    key: string,
    given: Record<string, From> | undefined,
    change: (value: From) => To,
    locate = pathOf,
  ): Record<string, To> | undefined =>
    given &&
    Object.fromEntries(Object.entries(given).map(([name, value]) => [locate(key, name), change(value)]));
  const choicesNamed = (kind: string): Choices => {
    const table = context.naming.data.choices;
    const { only_to_explain: lenient, ...rule } = table[kind] ?? { noun: "", from: "", at: [] };
    if (!table[kind]) context.problems.unknown(place("choices"), "kind of choices", kind, Object.keys(table));
    const changes = entry.effect === "change" || entry.effect === "destroy";
    return { ...rule, check: changes && !lenient ? "before" : "after" };
  };

  const uploads = endpoint.parameters
    .filter(({ type }) => type === "file")
    .map(({ name }) => snakeCase(name));
  const fileRules = byPath(
    "files",
    uploads.length
      ? ({
          ...Object.fromEntries(uploads.map((name) => [name, ["any", "upload"]])),
          ...files,
        } as Entry["files"])
      : files,
    (rule) => rule,
  );
  for (const [path, rule] of Object.entries(fileRules ?? {}))
    fields.get(path)?.((field) => asFileField(field, rule));
  for (const name of clearable)
    fields.get(pathOf("clearable", name))?.((field) => ({ ...field, clearable: true }));
  for (const name of entry.needs_one_of ?? []) pathOf("needs_one_of", name);
  // Whatever runs a model can explain an unknown one.
  const modelField = ["model", "model_id"].find(
    (name) => fields.has(name) || fields.has(`${wrapper}.${name}`),
  );
  const allChoices =
    entry.effect === "generate" && modelField ? { [modelField]: "model", ...choices } : choices;

  return {
    ...(camelKeys(facts) as Pick<Operation, "name" | "effect" | "groups">),
    description: [purpose, returns && `Returns ${returns}.`, entry.confirm && "Needs confirm."]
      .filter(Boolean)
      .join(" "),
    listed: listed && "by-default",
    method: endpoint.method,
    path: endpoint.servedAt,
    documentedPath: endpoint.documented ? endpoint.path : undefined,
    parameters: mapValues(parameters, (parameter, name) =>
      parameter.in === "path"
        ? {
            ...parameter,
            slash: decodes_path ? "escaped" : slashRule(endpoint, parameter.wire ?? name, context),
          }
        : parameter,
    ),
    wrapper,
    otherNames: entry.other_names && mapValues(entry.other_names, (name) => pathOf("other_names", name)),
    sideDoors: entry.side_doors?.map((name) => guardedPath("side_doors", name)),
    refuses: byPath("refuses", entry.refuses, (reason) => reason, guardedPath),
    remoteConfigs: byPath("remote_configs", entry.remote_configs, (when) => when, guardedPath),
    answersJson:
      Boolean(response?.$ref || response?.type === "object" || response?.type === "array") || undefined,
    files: fileRules,
    choices: byPath("choices", allChoices, choicesNamed),
    unused: byPath("unused", unused, choicesNamed),
    whenReadOnly: when_read_only && {
      ...when_read_only,
      unused: byPath("when_read_only", when_read_only.unused, choicesNamed) ?? {},
    },
    list: list && (camelKeys(list) as Operation["list"]),
    advertisedSchema: advertise(
      inputSchema,
      shown?.map((name) => pathOf("advertise", name)),
      entry,
    ),
    inputSchema,
  };
}

/** LocalAI's router lets a last parameter take the rest of the path, unless routes go on below it. */
function slashRule({ servedAt }: Endpoint, wire: string, { branches }: Describing): Parameter["slash"] {
  return servedAt.endsWith(`{${wire}}`) && !branches.has(blanked(servedAt)) ? "literal" : undefined;
}

type Edit = (change: (field: Schema) => Schema) => void;

/** Every field's dotted path, with a way to replace the field. */
function fieldsOf(schema: Schema, prefix = "", found = new Map<string, Edit>()): Map<string, Edit> {
  const { properties = {} } = schema.items ?? schema;
  for (const [name, field] of Object.entries(properties)) {
    found.set(prefix + name, (change) =>
      Object.assign(properties, { [name]: change(properties[name] ?? field) }),
    );
    fieldsOf(field, `${prefix}${name}.`, found);
  }
  return found;
}

function camelKeys(object: object): unknown {
  const camel = (key: string): string => key.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [camel(key), value]));
}
