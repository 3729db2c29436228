// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      correlation_id: z.string().optional(),
      user_id: z.string().optional(),
      pattern_id: z.string().optional(),
      kind: z.enum(["pii", "proxy_connect", "proxy_traffic", "admission"]).optional(),
      origin: z.enum(["middleware", "proxy", "pii_analyze", "pii_redact"]).optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  events?: Record<string, unknown>[] | null;
};

export const getPiiEvents: Operation<Request, Response, "read"> = {
  name: "get_pii_events",
  description: "List recent times that the privacy filter masked or blocked something. Returns data.events.",
  effect: "read",
  groups: ["privacy", "admin"],
  holdsSecrets: true,
  defaultQuery: { limit: 10000 },
  list: { at: "events", pageSize: 20, newestFirst: true },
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
  validator,
};
