// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaModelsDataResponse } from "../types.js";

const validator = () =>
  z
    .object({
      filter: z.string().optional(),
      exclude_configured: z.boolean().optional(),
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaModelsDataResponse;

export const listModels: Operation<Request, Response, "read"> = {
  name: "list_models",
  description: "List the names of installed models.",
  effect: "read",
  groups: ["models", "admin", "everyday"],
  alsoAt: ["GET /api/tags"],
  list: { at: "data", keep: ["id"], search: ["id"], pageSize: 200, sortBy: "id" },
  listed: "by-default",
  method: "GET",
  path: "/v1/models",
  documentedPath: "/v1/models",
  parameters: { filter: { in: "query" }, exclude_configured: { in: "query", wire: "excludeConfigured" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { query: { type: "string", description: "Words to look for" } },
  },
  inputSchema: {
    type: "object",
    properties: {
      filter: { type: "string", description: "Regular expression on names" },
      exclude_configured: { type: "boolean", description: "false adds configured models' weight files" },
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 200" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
