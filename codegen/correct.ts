import { isDeepStrictEqual } from "node:util";
import type { Problems } from "./problems.js";
import type { Correction } from "./shapes.js";
import {
  definitionName,
  type Route,
  type Swagger,
  type SwaggerParameter,
  type SwaggerSchema,
  swaggerRoutes,
  unwrapped,
} from "./swagger.js";
import type { YamlFile } from "./yaml-file.js";

/** An operation as LocalAI really serves it. */
export interface Endpoint extends Omit<Route, "operation"> {
  documented: boolean;
  servedAt: string;
  /** Without the body. */
  parameters: SwaggerParameter[];
  body?: Body;
  response?: SwaggerSchema;
}

export interface Body {
  name: string;
  /** This operation's own copy, so that a correction to it touches no other. */
  schema: SwaggerSchema;
  /** The definition that it was copied from, whose hints apply. */
  definition?: string;
}

export interface Api {
  endpoints: Endpoint[];
  definitions: Swagger["definitions"];
}

/** Applies one part of a correction, and reports it when it has nothing left to do. */
type Step = (part: PropertyKey[], apply: () => void) => void;

export function correct(
  swagger: Swagger,
  documented: Set<string>,
  corrections: YamlFile<Correction[]>,
  problems: Problems,
): Api {
  const definitions = structuredClone(swagger.definitions);
  const stepper =
    (index: number, name: string, target: unknown): Step =>
    (part, apply) => {
      const before = structuredClone(target);
      apply();
      if (!isDeepStrictEqual(before, target)) return;
      problems.add(
        corrections.place(index, ...part),
        `stale: ${part.join(".")} changes nothing in ${name}. Remove it.`,
      );
    };

  for (const [index, { definition, operations, fields, required }] of corrections.data.entries()) {
    if (!definition === !operations)
      problems.add(corrections.place(index), "give either definition or operations.");
    if (!definition) continue;
    const schema = definitions[definition];
    if (!schema) {
      problems.unknown(
        corrections.place(index, "definition"),
        "definition",
        definition,
        Object.keys(definitions),
      );
      continue;
    }
    const step = stepper(index, definition, schema);
    correctFields(schema, fields, step);
    if (required) step(["required"], () => Object.assign(schema, { required }));
  }

  const endpoints = new Map(
    swaggerRoutes(swagger).map((route) => [route.key, toEndpoint(route, documented, definitions)]),
  );
  for (const [index, correction] of corrections.data.entries()) {
    for (const key of correction.operations ?? []) {
      const endpoint = endpoints.get(key);
      if (endpoint) correctEndpoint(endpoint, correction, definitions, stepper(index, key, endpoint));
      else problems.unknown(corrections.place(index, "operations"), "operation", key, endpoints.keys());
    }
  }
  for (const endpoint of endpoints.values()) checkEndpoint(endpoint, problems);
  return { endpoints: [...endpoints.values()], definitions };
}

function toEndpoint(
  { operation, ...route }: Route,
  documented: Set<string>,
  definitions: Swagger["definitions"],
): Endpoint {
  const parameters = structuredClone(operation.parameters ?? []);
  const body = parameters.find((parameter) => parameter.in === "body");
  const [, success] =
    Object.entries(operation.responses ?? {}).find(([status]) => status.startsWith("2")) ?? [];
  return {
    ...route,
    documented: documented.has(route.key),
    servedAt: route.path,
    parameters: parameters.filter((parameter) => parameter !== body),
    body: body && toBody(body.name, body.schema, definitions),
    response: success?.schema,
  };
}

function toBody(name: string, given: SwaggerSchema | undefined, definitions: Swagger["definitions"]): Body {
  const { $ref } = unwrapped(given ?? {});
  const definition = $ref && definitionName($ref);
  return { name, definition, schema: structuredClone((definition ? definitions[definition] : given) ?? {}) };
}

function correctEndpoint(
  endpoint: Endpoint,
  correction: Correction,
  definitions: Swagger["definitions"],
  step: Step,
): void {
  const {
    served_at: servedAt,
    parameters = {},
    fields,
    reads,
    ignores = [],
    requires = [],
    response,
  } = correction;
  if (servedAt) step(["served_at"], () => Object.assign(endpoint, { servedAt }));
  if (response) step(["response"], () => Object.assign(endpoint, { response }));
  for (const [name, change] of Object.entries(parameters)) {
    step(["parameters", name], () => {
      if (change?.schema || name === endpoint.body?.name) {
        endpoint.body = change ? toBody(name, change.schema, definitions) : undefined;
        return;
      }
      const existing = endpoint.parameters.find((parameter) => parameter.name === name);
      if (!change) endpoint.parameters = endpoint.parameters.filter((parameter) => parameter !== existing);
      else if (existing) Object.assign(existing, change);
      else if (change.in) endpoint.parameters.push({ ...change, name, in: change.in });
    });
  }

  const body = endpoint.body?.schema ?? {};
  const has = (name: string): boolean => name in (body.properties ?? {});
  correctFields(body, fields, step);
  for (const name of ignores) step(["ignores", name], () => delete body.properties?.[name]);
  if (reads) {
    for (const name of reads.filter((read) => !has(read))) step(["reads", name], () => undefined);
    const unread = Object.keys(body.properties ?? {}).filter((name) => !reads.includes(name));
    step(["reads"], () => unread.map((name) => delete body.properties?.[name]));
  }
  for (const name of requires) {
    step(
      ["requires", name],
      () => has(name) && Object.assign(body, { required: [...new Set([...(body.required ?? []), name])] }),
    );
  }
}

/** A change with a type of its own replaces the field; any other adds to it. */
function correctFields({ properties = {} }: SwaggerSchema, fields: Correction["fields"], step: Step): void {
  for (const [name, change] of Object.entries(fields ?? {})) {
    step(["fields", name], () => {
      if (!change) delete properties[name];
      else if (change.type || change.anyOf || change.$ref) properties[name] = change;
      else if (name in properties) properties[name] = { ...properties[name], ...change };
    });
  }
}

function checkEndpoint({ key, method, servedAt, parameters, body }: Endpoint, problems: Problems): void {
  const report = (message: string, fix: string): void =>
    problems.add(
      "swagger/corrections.yaml",
      `${key} ${message}.`,
      `- operations: ["${key}"]\n  reason: <why>\n  parameters:\n    ${fix}`,
    );
  const inPath = [...servedAt.matchAll(/\{([^}]+)\}/g)].map(([, name]) => name);
  const declared = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => name);
  for (const name of inPath.filter((one) => !declared.includes(one ?? ""))) {
    report(
      `does not declare its path parameter "${name}"`,
      `${name}: { in: path, type: string, required: true }`,
    );
  }
  for (const name of declared.filter((one) => !inPath.includes(one))) {
    report(`declares "${name}", which its path lacks`, `${name}: null`);
  }
  for (const { name } of parameters.filter((parameter) => parameter.in === "header")) {
    report(`takes "${name}" as a header, which tools do not send`, `${name}: null`);
  }
  if (body && method === "GET") {
    report(
      "has a body, which a GET cannot carry",
      `${body.name}: null\n    <field>: { in: query, type: string }`,
    );
  }
}
