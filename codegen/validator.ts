// The only file that calls json-schema-to-zod. The package is pinned to an exact version, because its
// output is committed and any change in it would show up as a change to every module.

import { type JsonSchema, type JsonSchemaObject, jsonSchemaToZod } from "json-schema-to-zod";
import type { Schema } from "../runtime/core/schema.js";

/** The source of the Zod validator for a schema. */
export function validatorSource(schema: Schema): string {
  // `any` would switch off type checks in every hook that reads an open field.
  return convert(schema as JsonSchema).replaceAll("z.any()", "z.unknown()");
}

function convert(schema: JsonSchema): string {
  return jsonSchemaToZod(schema, { withoutDescribes: true, parserOverride: withMinProperties });
}

/** The package ignores `minProperties`, and would let an empty patch through. */
function withMinProperties({ minProperties: least, ...rest }: JsonSchemaObject): string | undefined {
  if (least === undefined) return undefined;
  const message = JSON.stringify(`Too few fields: give at least ${least}`);
  return `${convert(rest)}.refine((fields) => Object.keys(fields).length >= ${least}, ${message})`;
}
