// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { MiddlewareTraceSummary } from "../types.js";

export type Request = {
  hours?: number;
};

export type Response = MiddlewareTraceSummary;

export const summarizeRequestTraces = defineOperation<Request, Response>({
  name: "summarize_request_traces",
  description: "Sum up recent API requests as counts, errors and latency.",
  effect: "read",
  groups: ["logs", "admin"],
  method: "GET",
  path: "/api/traces/summary",
  documentedPath: "/api/traces/summary",
  parameters: { hours: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { hours: { type: "integer", description: "How far back to look; default 24" } },
  },
  inputSchema: {
    type: "object",
    properties: {
      hours: { type: "integer", description: "How far back to look; default 24", minimum: 1, maximum: 168 },
    },
    additionalProperties: false,
  },
});
