import { METHODS, type Method } from "../runtime/core/operation.js";
import type { Schema } from "../runtime/core/schema.js";

/** A schema as Swagger writes it: with references, and with the types that only Swagger has. */
export interface SwaggerSchema
  extends Pick<Schema, "enum" | "minimum" | "maximum" | "minItems" | "minProperties" | "required"> {
  $ref?: string;
  type?: Schema["type"] | "file";
  default?: unknown;
  items?: SwaggerSchema;
  properties?: Record<string, SwaggerSchema>;
  additionalProperties?: SwaggerSchema | boolean;
  allOf?: SwaggerSchema[];
  anyOf?: SwaggerSchema[];
}

export interface SwaggerParameter extends Omit<SwaggerSchema, "required"> {
  name: string;
  in: "path" | "query" | "formData" | "body" | "header";
  required?: boolean;
  schema?: SwaggerSchema;
}

export interface SwaggerOperation {
  tags?: string[];
  parameters?: SwaggerParameter[];
  responses?: Record<string, { schema?: SwaggerSchema }>;
}

export interface Swagger {
  paths: Record<string, Record<string, SwaggerOperation>>;
  definitions: Record<string, SwaggerSchema>;
}

export interface Route {
  /** Method and documented path, such as `GET /system`: how every reviewed file names an operation. */
  key: string;
  method: Method;
  path: string;
  operation: SwaggerOperation;
}

export function swaggerRoutes({ paths }: Swagger): Route[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const operation = item[method.toLowerCase()];
      return operation ? { key: `${method} ${path}`, method, path, operation } : [];
    }),
  );
}

export function definitionName(reference: string): string {
  return reference.replace("#/definitions/", "");
}

/** Swagger wraps a reference in `allOf` when it has something to say beside it. */
export function unwrapped(schema: SwaggerSchema): SwaggerSchema {
  const { allOf, ...rest } = schema;
  return allOf?.length === 1 ? { ...allOf[0], ...rest } : schema;
}

/** The names of all definitions that a value refers to, directly or through others. */
export function definitionsUsedBy(
  value: unknown,
  definitions: Swagger["definitions"],
  found = new Set<string>(),
): Set<string> {
  if (typeof value !== "object" || value === null) return found;
  for (const [key, inner] of Object.entries(value)) {
    const name = key === "$ref" && typeof inner === "string" ? definitionName(inner) : undefined;
    if (name === undefined) definitionsUsedBy(inner, definitions, found);
    else if (!found.has(name)) definitionsUsedBy(definitions[name], definitions, found.add(name));
  }
  return found;
}

export function sortedByKey<Value>(entries: [string, Value][]): Record<string, Value> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
