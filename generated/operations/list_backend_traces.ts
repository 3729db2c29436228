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

export const listBackendTraces: Operation<Request, Response, "read"> = {
  name: "list_backend_traces",
  description:
    "List recent backend operations, such as model loads and inference, with errors and duration in nanoseconds.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  list: {
    keep: ["id", "timestamp", "duration", "type", "model_name", "summary", "error"],
    search: ["type", "model_name", "summary", "error", "backend", "timestamp"],
    pageSize: 20,
    newestFirst: true,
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
