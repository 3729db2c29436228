import type { Parameter } from "../runtime/core/operation.js";
import { portable, type Schema } from "../runtime/core/schema.js";
import { confirmArgument } from "../runtime/core/user-files.js";
import type { Endpoint } from "./correct.js";
import { snakeCase } from "./names.js";
import { requestSchema, type SchemaContext, withHint } from "./request-schema.js";
import type { Entry } from "./shapes.js";

const FILE_FORMS = "path, URL or data URI";

export const CONFIRM_ARGUMENT: Schema = { type: "boolean", description: confirmArgument.description };

export interface Arguments {
  inputSchema: Schema;
  parameters: Record<string, Parameter>;
}

/** Everything a tool accepts: LocalAI's parameters and body, then the arguments that the runtime adds. */
export function argumentsOf(endpoint: Endpoint, entry: Entry, context: SchemaContext): Arguments {
  const properties: Record<string, Schema> = {};
  const parameters: Record<string, Parameter> = {};
  const required: string[] = [];
  const ours = runtimeArguments(entry, endpoint);
  // LocalAI takes a larger number in a body without complaint, and passes only its low 32 bits to the backend.
  const bounded = { ...context, largestInteger: 2 ** 31 - 1 };

  for (const { name: wire, in: place, required: isRequired, ...schema } of endpoint.parameters) {
    const name = snakeCase(wire);
    // Where LocalAI has a limit but no offset or total, we page the list ourselves and drop its parameter.
    if (name in ours && !entry.list?.paged_upstream) continue;
    const field = { operation: entry.name, path: wire };
    properties[name] = withHint(
      requestSchema(schema, field, place === "formData" ? bounded : context),
      field,
      context,
    );
    parameters[name] = {
      in: place === "formData" ? "form" : (place as "path" | "query"),
      wire: name === wire ? undefined : wire,
    };
    if (isRequired || place === "path") required.push(name);
  }
  if (endpoint.body) {
    const { name, schema, definition } = endpoint.body;
    const body = requestSchema(schema, { operation: entry.name, path: "", definition }, bounded);
    properties[name] = body.properties
      ? body
      : withHint(body, { operation: entry.name, path: name }, context);
    parameters[name] = { in: "body" };
    if (body.required || body.minProperties || entry.needs_one_of) required.push(name);
  }
  if ("extra_form" in ours) parameters.extra_form = { in: "extra-form" };
  for (const [name, { hint, ...schema }] of Object.entries(entry.arguments ?? {})) {
    const { type, ...rest } = requestSchema(
      schema,
      { operation: entry.name, path: name },
      { definitions: context.definitions },
    );
    properties[name] = { type, description: hint, ...rest };
  }
  for (const [name, schema] of Object.entries(ours)) properties[name] ??= schema;
  required.push(...(entry.required_arguments ?? []));
  const inputSchema: Schema = {
    type: "object",
    properties,
    required: required.length ? required : undefined,
    additionalProperties: false,
  };
  return { inputSchema, parameters };
}

function runtimeArguments(
  { list, job, omit, confirm, may_confirm: mayConfirm }: Entry,
  { parameters }: Endpoint,
): Record<string, Schema> {
  const added: Record<string, Schema> = {};
  if (list?.search) added.query = { type: "string", description: "Words to look for" };
  for (const name of Object.keys(list?.filters ?? {})) {
    added[name] =
      name === "installed"
        ? { type: "boolean", description: "Only these, or only the others" }
        : { type: "string", description: `Only with this ${name}` };
  }
  if (list)
    added.limit = { type: "integer", minimum: 1, description: `Rows; default up to ${list.page_size}` };
  if (list) added.offset = { type: "integer", minimum: 0, description: "Rows to skip" };
  if (list?.keep || omit) added.full = { type: "boolean", description: "Every field of the answer" };
  if (job)
    added.wait = { type: "boolean", description: `Wait for the job to end; default ${Boolean(job.id)}` };
  if (parameters.some((parameter) => parameter.in === "formData")) {
    added.extra_form = {
      type: "object",
      description: "More form fields",
      additionalProperties: { type: "string" },
    };
  }
  if (confirm || mayConfirm) added.confirm = CONFIRM_ARGUMENT;
  return added;
}

/** Lets a field take a file reference, beside whatever it took. */
export function asFileField(schema: Schema, [, form]: NonNullable<Entry["files"]>[string]): Schema {
  const isText = schema.type === "string" || schema.items?.type === "string";
  const forms = form.startsWith("vector") ? "saved_path from embed, or the numbers" : FILE_FORMS;
  const description = `${schema.description} (${forms})`;
  return isText
    ? { ...schema, description }
    : { description, anyOf: [{ type: "string" }, { ...schema, description: undefined }] };
}

/** The schema that hosts are shown: required fields and those named in `advertise`, or else all but the rarely needed. */
export function advertise(schema: Schema, shown: string[] | undefined, { job, confirm }: Entry): Schema {
  const unshown = ["extra_form", "full", ...(job?.id ? ["wait"] : []), ...(confirm ? [] : ["confirm"])];
  const keep = (node: Schema, prefix: string): Schema => {
    if (node.items) return { ...node, items: keep(node.items, prefix) };
    const named = shown?.filter((path) => path.startsWith(prefix));
    if (!node.properties || (prefix && !named?.length)) return node;
    const kept = Object.entries(node.properties).filter(([name]) => {
      const path = prefix + name;
      if (!named) return !unshown.includes(path);
      return (
        (path === "confirm" && confirm) ||
        node.required?.includes(name) ||
        named.some((one) => `${one}.`.startsWith(`${path}.`))
      );
    });
    // Required fields first, since a grammar makes a model write them in this order.
    kept.sort(
      ([a], [b]) => Number(node.required?.includes(b) ?? 0) - Number(node.required?.includes(a) ?? 0),
    );
    return {
      ...node,
      properties: Object.fromEntries(kept.map(([name, field]) => [name, keep(field, `${prefix}${name}.`)])),
    };
  };
  return keep(portable(schema), "");
}
