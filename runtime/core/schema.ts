import * as z from "zod";
import { mapValues } from "./json.js";

/** The part of JSON Schema that describes our arguments. */
export interface Schema {
  type?: "string" | "integer" | "number" | "boolean" | "array" | "object";
  description?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  minProperties?: number;
  anyOf?: Schema[];
  /** Our own keyword: an empty string clears this field, so it must not be taken for "not given". */
  clearable?: true;
}

/** A Zod schema as ours, without the keywords that only restate what a type already means. */
export function schemaOf(validator: z.ZodType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(validator, {
    io: "input",
    override({ jsonSchema }): void {
      delete jsonSchema.propertyNames;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return schema as Schema;
}

/**
 * Reduces a schema to what every host and grammar accepts: one type a property, typed items, and no
 * unions, maps or bounds. The full schema is still enforced when the call arrives.
 */
export function portable(schema: Schema): Schema {
  const { type = "string", enum: choices, items, properties, required } = schema.anyOf?.[0] ?? schema;
  // Gemini takes enums of non-empty strings only, so other choices go into the description.
  const description = [schema.description, type !== "string" && choices?.join(" or ")]
    .filter(Boolean)
    .join("; ");
  return {
    type,
    ...(description && { description }),
    ...(choices && type === "string" && { enum: choices.filter(Boolean) }),
    ...(type === "array" && { items: portable(items ?? {}) }),
    ...(properties && { properties: mapValues(properties, portable) }),
    ...(required?.length && { required }),
  };
}
