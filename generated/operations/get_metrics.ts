// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  query?: string;
  limit?: number;
  offset?: number;
};

export type Response = string;

export const getMetrics = defineOperation<Request, Response>({
  name: "get_metrics",
  description: "Get Prometheus metrics, such as call counts and latency.",
  effect: "read",
  groups: ["monitoring", "admin"],
  shape: "metric-lines",
  list: { search: [], pageSize: 50 },
  switch: "metrics",
  listed: "by-default",
  method: "GET",
  path: "/metrics",
  documentedPath: "/metrics",
  parameters: {},
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 50" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
    },
    additionalProperties: false,
  },
});
