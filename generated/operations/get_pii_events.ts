// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  correlation_id?: string;
  user_id?: string;
  pattern_id?: string;
  kind?: "pii" | "proxy_connect" | "proxy_traffic" | "admission";
  origin?: "middleware" | "proxy" | "pii_analyze" | "pii_redact";
  limit?: number;
  offset?: number;
};

export type Response = {
  events?: Record<string, unknown>[] | null;
};

export const getPiiEvents = defineOperation<Request, Response>({
  name: "get_pii_events",
  description: "List recent times that the privacy filter masked or blocked something. Returns data.events.",
  effect: "read",
  groups: ["privacy", "admin"],
  holdsSecrets: true,
  defaultQuery: { limit: 10000 },
  list: { at: "events", pageSize: 20 },
  method: "GET",
  path: "/api/pii/events",
  parameters: {
    correlation_id: { in: "query" },
    user_id: { in: "query" },
    pattern_id: { in: "query" },
    kind: { in: "query" },
    origin: { in: "query" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      correlation_id: { type: "string", description: "Only those of the request with this X-Correlation-ID" },
      user_id: { type: "string", description: "Only this account's" },
      pattern_id: { type: "string", description: "Only this detection, such as ner:EMAIL" },
      kind: {
        type: "string",
        description: "Only this sort of event",
        enum: ["pii", "proxy_connect", "proxy_traffic", "admission"],
      },
      origin: {
        type: "string",
        description: "Only events raised here",
        enum: ["middleware", "proxy", "pii_analyze", "pii_redact"],
      },
      limit: { type: "integer", description: "Rows; default up to 20" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      correlation_id: { type: "string", description: "Only those of the request with this X-Correlation-ID" },
      user_id: { type: "string", description: "Only this account's" },
      pattern_id: { type: "string", description: "Only this detection, such as ner:EMAIL" },
      kind: {
        type: "string",
        description: "Only this sort of event",
        enum: ["pii", "proxy_connect", "proxy_traffic", "admission"],
      },
      origin: {
        type: "string",
        description: "Only events raised here",
        enum: ["middleware", "proxy", "pii_analyze", "pii_redact"],
      },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
    },
    additionalProperties: false,
  },
});
