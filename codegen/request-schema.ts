import { mapValues } from "../runtime/core/json.js";
import type { Schema } from "../runtime/core/schema.js";
import type { Field, HintBook } from "./hints.js";
import { definitionName, type Swagger, type SwaggerSchema, unwrapped } from "./swagger.js";

export interface SchemaContext {
  definitions: Swagger["definitions"];
  /** Without it, fields get no descriptions. */
  hints?: HintBook;
  /** The maximum of every integer that has none of its own. */
  largestInteger?: number;
}

/** A Swagger schema as ours: references inlined, objects closed, and a hint on every field. */
export function requestSchema(
  given: SwaggerSchema,
  at: Field,
  context: SchemaContext,
  within: string[] = [],
): Schema {
  const { $ref, ...own } = unwrapped(given);
  if ($ref) {
    const definition = definitionName($ref);
    // A type that holds itself is left open from there down.
    if (within.includes(definition)) return { type: "object", additionalProperties: true };
    const inlined = { ...context.definitions[definition], ...own };
    return requestSchema(inlined, { ...at, definition }, context, [...within, definition]);
  }

  const inner = (schema: SwaggerSchema, path = at.path): Schema =>
    requestSchema(schema, { operation: at.operation, path }, context, within);
  const field = (schema: SwaggerSchema, name: string): Schema => {
    const path = at.path ? `${at.path}.${name}` : name;
    return withHint(inner(schema, path), { ...at, path }, context);
  };
  const { type, items, properties, additionalProperties: others, anyOf, required } = own;
  const typedOthers = typeof others === "object" && Object.keys(others).length > 0;
  return {
    type: type === "file" ? "string" : type,
    enum: own.enum,
    minimum: own.minimum,
    maximum: own.maximum ?? (type === "integer" && !own.enum ? context.largestInteger : undefined),
    minItems: own.minItems,
    minProperties: own.minProperties,
    items: type === "array" ? inner(items ?? {}) : undefined,
    anyOf: anyOf?.map((alternative) => inner(alternative)),
    properties: properties && mapValues(properties, field),
    required: required?.length ? required : undefined,
    additionalProperties:
      type !== "object" ? undefined : typedOthers ? inner(others) : Boolean(others ?? !properties),
  };
}

export function withHint(schema: Schema, field: Field, { hints }: SchemaContext): Schema {
  const { type, ...rest } = schema;
  return { type, description: hints?.hintFor(field, schema), ...rest };
}
