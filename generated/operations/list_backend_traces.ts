// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = Record<string, unknown>[];

export const listBackendTraces = defineOperation<Request, Response>({
  name: "list_backend_traces",
  description:
    "List recent backend operations, such as model loads and inference, with errors and duration in nanoseconds.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  list: {
    keep: ["id", "timestamp", "duration", "type", "model_name", "summary", "error"],
    pageSize: 20,
    pagedUpstream: true,
  },
  method: "GET",
  path: "/api/backend-traces",
  documentedPath: "/api/backend-traces",
  parameters: { limit: { in: "query" }, offset: { in: "query" }, full: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      limit: { type: "integer", description: "Page size; default 20" },
      offset: { type: "integer", description: "Newest traces to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      limit: { type: "integer", description: "Page size; default 20", minimum: 0, maximum: 1000 },
      offset: { type: "integer", description: "Newest traces to skip", minimum: 0 },
      full: { type: "boolean", description: "Include the bodies; large" },
    },
    additionalProperties: false,
  },
});
