// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  period?: "day" | "week" | "month" | "all";
  model?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = {
  usage?: Record<string, unknown>[] | null;
  totals?: Record<string, number> | null;
  viewer?: Record<string, string> | null;
};

export const getTokenMetricsV1 = defineOperation<Request, Response>({
  name: "get_token_metrics_v1",
  description: "The same as get_token_metrics, from LocalAI's usage report.",
  effect: "read",
  groups: ["monitoring"],
  omit: ["viewer"],
  list: {
    at: "usage",
    keep: ["bucket", "model", "prompt_tokens", "completion_tokens", "request_count"],
    filters: { model: "model" },
    pageSize: 20,
    newestLast: true,
  },
  note: "From /api/usage, since LocalAI does not serve its documented token metrics.",
  method: "GET",
  path: "/api/usage",
  documentedPath: "/v1/tokenMetrics",
  parameters: { period: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      period: {
        type: "string",
        description: "Time span; default month",
        enum: ["day", "week", "month", "all"],
      },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      period: {
        type: "string",
        description: "Time span; default month",
        enum: ["day", "week", "month", "all"],
      },
      model: { type: "string", description: "Only with this model" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
});
