// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = Record<string, unknown>[];

export const listRequestTraces = defineOperation<Request, Response>({
  name: "list_request_traces",
  description:
    "List recent API requests, newest first, with status and duration in nanoseconds. LocalAI needs LOCALAI_ENABLE_TRACING.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  list: {
    keep: ["id", "timestamp", "duration", "request.method", "request.path", "response.status", "error"],
    pageSize: 20,
    pagedUpstream: true,
  },
  method: "GET",
  path: "/api/traces",
  documentedPath: "/api/traces",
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
