import { mapValues } from "../runtime/core/json.js";
import type { Choices, FileRule, Operation, Parameter } from "../runtime/core/operation.js";
import type { Schema } from "../runtime/core/schema.js";
import type { PolicyFacts } from "../runtime/core/tool.js";
import { withStandInsOptional } from "../runtime/core/user-files.js";
import { advertise, argumentsOf, asFileField, CONFIRM_ARGUMENT } from "./arguments.js";
import type { Endpoint } from "./correct.js";
import { Fields } from "./fields.js";
import { camelCase, snakeCase } from "./names.js";
import type { Problems } from "./problems.js";
import type { SchemaContext } from "./request-schema.js";
import type { Matched } from "./reviewed.js";
import type { ChoiceLists, Entry } from "./shapes.js";
import { addUserFileArguments, userFilesOf } from "./user-files.js";

/** All of an operation that is plain data. */
export type Facts = Omit<Operation, "validator">;

export interface Describing extends SchemaContext {
  choiceLists: ChoiceLists;
  problems: Problems;
  /** Every path that has a longer route below it, with `{}` for each parameter. */
  parentPaths: Set<string>;
}

/** A path with `{}` for each parameter, so that routes can be compared. */
export function withoutParameterNames(path: string): string {
  return path.replaceAll(/\{[^}]+\}/g, "{}");
}

/** Joins what LocalAI's interface says of an operation with what its reviewed entry says. */
export function describe(matched: Matched, context: Describing): Facts {
  const { endpoint, entry, place } = matched;
  const {
    purpose,
    returns,
    listed,
    decodes_path,
    clearable,
    advertise: shown,
    arguments: _,
    required_arguments: __,
    hints: ___,
    may_confirm: ____,
    each,
    each_name,
    input_file,
    saves,
    ...facts
  } = entry;
  const { method, path, servedAt, documented, body, response } = endpoint;
  const { inputSchema, parameters } = argumentsOf(endpoint, entry, context);
  const fields = new Fields(inputSchema, body?.name, (entryKey, name, valid) =>
    context.problems.unknown(place(entryKey), "field", name, valid),
  );

  const runs = modelUse(matched, fields, inputSchema, context);
  const files = rekeyed(fileRules(endpoint, entry), (name) => fields.pathOf("files", name));
  for (const [at, rule] of Object.entries(files ?? {}))
    fields.change(at, (field) => asFileField(field, rule));
  for (const name of clearable ?? [])
    fields.change(fields.pathOf("clearable", name), (field) => ({ ...field, clearable: true }));
  const userFiles = userFilesOf({ each, each_name, input_file, saves, makes: entry.makes }, fields, files);
  if (userFiles) addUserFileArguments(userFiles, fields);
  for (const name of entry.needs_one_of ?? []) fields.pathOf("needs_one_of", name);

  return {
    ...(camelKeys(facts) as Pick<Operation, "name" | "effect" | "groups">),
    description: [purpose, returns && `Returns ${returns}.`, entry.confirm && "Needs confirm."]
      .filter(Boolean)
      .join(" "),
    listed: listed && "by-default",
    method,
    path: servedAt,
    documentedPath: documented ? path : undefined,
    parameters: mapValues(parameters, (parameter, name) => {
      if (parameter.in !== "path") return parameter;
      return {
        ...parameter,
        slash: decodes_path ? "escaped" : slashRule(endpoint, parameter.wire ?? name, context),
      };
    }),
    wrapper: body?.name,
    otherNames:
      entry.other_names && mapValues(entry.other_names, (name) => fields.pathOf("other_names", name)),
    files: runtimeFileRules(files),
    runs,
    userFiles,
    ...guards(entry, fields),
    ...choiceRules(matched, fields, context),
    answersJson:
      Boolean(response?.$ref || response?.type === "object" || response?.type === "array") || undefined,
    list: entry.list && (camelKeys(entry.list) as Operation["list"]),
    advertisedSchema: withStandInsOptional(
      advertise(
        inputSchema,
        shown?.map((name) => fields.pathOf("advertise", name)),
        entry,
      ),
      userFiles,
    ),
    inputSchema,
  };
}

/** Every generating operation that takes a model runs it. Its entry says which kind to choose. */
function modelUse(
  { entry, place }: Matched,
  fields: Fields,
  schema: Schema,
  { problems }: Describing,
): Operation["runs"] {
  const modelAt = ["model", "model_id", "session.model"].map((name) => fields.find(name)).find(Boolean);
  if (!modelAt && entry.runs) problems.add(place("runs"), `${entry.name} takes no model.`);
  if (!modelAt || (entry.effect !== "generate" && !entry.runs)) return undefined;
  // A Hugging Face id as the model needs consent.
  if (entry.effect === "generate" && schema.properties) schema.properties.confirm ??= CONFIRM_ARGUMENT;
  return { modelAt, seedAt: fields.find("seed"), ...entry.runs };
}

/** A file in the form `by-hook` is in the schema, but the runtime leaves it to the operation's hook. */
function runtimeFileRules(files: Entry["files"]): Operation["files"] {
  const rules = Object.entries(files ?? {}).filter(
    (entry): entry is [string, FileRule] => entry[1][1] !== "by-hook",
  );
  return rules.length > 0 ? Object.fromEntries(rules) : undefined;
}

/** An upload that the entry does not mention takes any kind of file. */
function fileRules({ parameters }: Endpoint, { files }: Entry): Entry["files"] {
  const uploads = parameters.filter(({ type }) => type === "file");
  const anyKind = uploads.map(({ name }): [string, FileRule] => [snakeCase(name), ["any", "upload"]]);
  return uploads.length > 0 ? { ...Object.fromEntries(anyKind), ...files } : files;
}

function guards({ side_doors, refuses, remote_configs }: Entry, fields: Fields): Partial<PolicyFacts> {
  return {
    sideDoors: side_doors?.map((name) => fields.guardedPathOf("side_doors", name)),
    refuses: rekeyed(refuses, (name) => fields.guardedPathOf("refuses", name)),
    remoteConfigs: rekeyed(remote_configs, (name) => fields.guardedPathOf("remote_configs", name)),
  };
}

function choiceRules(
  { entry: { effect, choices, must_not_exist: mustNotExist }, place }: Matched,
  fields: Fields,
  { choiceLists: table, problems }: Describing,
): Pick<Operation, "choices" | "mustNotExist"> {
  const rules = (entryKey: string, kinds: Record<string, string>): Record<string, Choices> =>
    mapValues(rekeyed(kinds, (name) => fields.pathOf(entryKey, name)) ?? {}, (kind): Choices => {
      if (!table[kind]) problems.unknown(place(entryKey), "kind of choices", kind, Object.keys(table));
      const { only_to_explain: lenient, ...rule } = table[kind] ?? { noun: "", from: "", at: [] };
      return { ...rule, check: lenient || effect === "read" || effect === "generate" ? "after" : "before" };
    });
  return {
    choices: choices && rules("choices", choices),
    mustNotExist: mustNotExist && rules("must_not_exist", mustNotExist),
  };
}

/** LocalAI's router lets a last parameter take the rest of the path, unless routes go on below it. */
function slashRule({ servedAt }: Endpoint, wire: string, { parentPaths }: Describing): Parameter["slash"] {
  return servedAt.endsWith(`{${wire}}`) && !parentPaths.has(withoutParameterNames(servedAt))
    ? "literal"
    : undefined;
}

function rekeyed<Value>(
  given: Record<string, Value> | undefined,
  rename: (key: string) => string,
): Record<string, Value> | undefined {
  return given && Object.fromEntries(Object.entries(given).map(([key, value]) => [rename(key), value]));
}

function camelKeys(object: Record<string, unknown>): unknown {
  return rekeyed(object, camelCase);
}
