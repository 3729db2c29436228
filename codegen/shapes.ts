import * as z from "zod";
import { MADE_KINDS, MEDIA_KINDS } from "../runtime/core/kinds.js";
import { FILE_FORMS, JOB_KINDS, MODEL_JOBS, STREAMS, SWITCHES } from "../runtime/core/operation.js";
import type { Swagger, SwaggerSchema } from "./swagger.js";

// What each reviewed file may hold. Objects are strict, so that a misspelt key stops generation.

const names = z.array(z.string());
const flag = z.literal(true).optional();
const byName = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string(), value);

const inner: z.ZodType<SwaggerSchema> = z.lazy(() => z.strictObject(SCHEMA_KEYS));
const SCHEMA_KEYS = {
  $ref: z.string().optional(),
  type: z.enum(["string", "integer", "number", "boolean", "array", "object", "file"]).optional(),
  format: z.string().optional(),
  default: z.unknown().optional(),
  enum: z.array(z.union([z.string(), z.number()])).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minItems: z.number().optional(),
  minProperties: z.number().optional(),
  items: inner.optional(),
  properties: byName(inner).optional(),
  required: names.optional(),
  additionalProperties: z.union([z.boolean(), inner]).optional(),
  allOf: z.array(inner).optional(),
  anyOf: z.array(inner).optional(),
};

const parameter = z.strictObject({
  ...SCHEMA_KEYS,
  name: z.string(),
  in: z.enum(["path", "query", "formData", "body", "header"]),
  required: z.boolean().optional(),
  collectionFormat: z.string().optional(),
  schema: inner.optional(),
});

const operation = z.strictObject({
  tags: names.optional(),
  consumes: names.optional(),
  produces: names.optional(),
  parameters: z.array(parameter).optional(),
  responses: byName(z.strictObject({ schema: inner.optional() })).optional(),
});

export const SwaggerPart: z.ZodType<Swagger> = z.strictObject({
  paths: byName(z.partialRecord(z.enum(["get", "post", "put", "patch", "delete"]), operation)),
  definitions: byName(inner),
});

export const Corrections = z.array(
  z.strictObject({
    reason: z.string().min(1),
    definition: z.string().optional(),
    required: names.optional(),
    operations: names.optional(),
    served_at: z.string().startsWith("/").optional(),
    parameters: byName(parameter.partial().nullable()).optional(),
    fields: byName(inner.nullable()).optional(),
    reads: names.optional(),
    ignores: names.optional(),
    requires: names.optional(),
    response: inner.optional(),
  }),
);
export type Correction = z.infer<typeof Corrections>[number];

const toolName = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/, "use snake_case of at most 40 characters");

const Name = z.strictObject({
  name: toolName,
  aliases: z.array(toolName).optional(),
  purpose: z.string(),
  returns: z.string().optional(),
});

export const Naming = z.strictObject({ operations: byName(Name) });
export type Naming = z.infer<typeof Naming>;

const Rules = z.strictObject({
  effect: z.enum(["read", "generate", "change", "destroy"]),
  groups: names.min(1),
  same_as: z.string().optional(),
  listed: flag,
  advertise: names.optional(),
  arguments: byName(z.strictObject({ ...SCHEMA_KEYS, hint: z.string() })).optional(),
  required_arguments: names.optional(),
  other_names: byName(z.string()).optional(),
  clearable: names.optional(),
  decodes_path: flag,
  hints: byName(z.string()).optional(),

  confirm: z.string().optional(),
  may_confirm: flag,
  reveals_secret: flag,
  holds_secrets: flag,
  verbatim: flag,
  refuses: byName(z.string()).optional(),
  side_doors: names.optional(),
  remote_configs: byName(z.enum(["always", "if-yaml"])).optional(),
  also_at: z.array(z.string().regex(/^(GET|POST|PUT|PATCH|DELETE) \//, "write METHOD /path")).optional(),
  may_act: flag,

  runs: z.strictObject({ job: z.enum(MODEL_JOBS), vectors: flag, mcp: flag }).optional(),
  needs_one_of: names.optional(),
  choices: byName(z.string()).optional(),
  must_not_exist: byName(z.string()).optional(),
  default_query: byName(z.unknown()).optional(),
  files: byName(z.tuple([z.enum(MEDIA_KINDS), z.enum([...FILE_FORMS, "by-hook"])])).optional(),
  each: z.string().optional(),
  each_name: z.string().optional(),
  input_file: z.string().optional(),

  makes: z.enum(MADE_KINDS).optional(),
  saves: z
    .strictObject({
      media: z.enum(MADE_KINDS).optional(),
      words: z.string().optional(),
      rows: z.string().optional(),
      timed_with: byName(z.string()).optional(),
    })
    .optional(),
  stream: z.enum(STREAMS).optional(),
  job: z
    .strictObject({
      kind: z.enum(JOB_KINDS),
      id: z.string().optional(),
      poll: z.string(),
      cancel: z.string().optional(),
    })
    .optional(),
  omit: names.optional(),
  list: z
    .strictObject({
      at: z.string().optional(),
      key: z.string().optional(),
      keep: names.optional(),
      search: names.optional(),
      filters: byName(z.string()).optional(),
      page_size: z.number().default(20),
      sort_by: z.string().optional(),
      newest_first: flag,
      newest_last: flag,
      paged_upstream: flag,
    })
    .optional(),
  vectors: flag,
  switch: z.enum(SWITCHES).optional(),
  not_found: z.strictObject({ means: z.string(), next: z.string().optional() }).optional(),
  note: z.string().optional(),
});
export type Entry = z.infer<typeof Name> & z.infer<typeof Rules>;

export const Domain = z.strictObject({
  operations: byName(Rules),
  type_hints: byName(byName(z.string())).default({}),
});
export type Domain = z.infer<typeof Domain>;

export const ChoiceLists = byName(
  z.strictObject({ noun: z.string(), from: z.string(), at: names, only_to_explain: flag }),
);
export type ChoiceLists = z.infer<typeof ChoiceLists>;

export const Phrases = z.strictObject({ operations: byName(z.string()), helpers: byName(z.string()) });
export type Phrases = z.infer<typeof Phrases>;
