// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaModelsDataResponse } from "../types.js";

export type Request = {
  filter?: string;
  exclude_configured?: boolean;
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = SchemaModelsDataResponse;

export const listModels = defineOperation<Request, Response>({
  name: "list_models",
  description: "List the names of installed models.",
  effect: "read",
  groups: ["models", "admin"],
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
});
