// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      limit: z.number().int().gte(0).lte(1000).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
      query: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, unknown>[];

export const listRequestTraces: Operation<Request, Response, "read"> = {
  name: "list_request_traces",
  description:
    "List recent API requests, newest first, with status and duration in nanoseconds. LocalAI needs LOCALAI_ENABLE_TRACING.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  list: {
    keep: ["id", "timestamp", "duration", "request.method", "request.path", "response.status", "error"],
    search: ["request.path", "request.method", "response.status", "error", "timestamp"],
    pageSize: 20,
    newestFirst: true,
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
      offset: { type: "integer", description: "next_offset of the last page, or newest traces to skip" },
      query: { type: "string", description: "Words to look for" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      limit: { type: "integer", description: "Page size; default 20", minimum: 0, maximum: 1000 },
      offset: {
        type: "integer",
        description: "next_offset of the last page, or newest traces to skip",
        minimum: 0,
      },
      full: { type: "boolean", description: "Include the bodies; large" },
      query: { type: "string", description: "Words to look for" },
    },
    additionalProperties: false,
  },
  validator,
};
