// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { MiddlewareTraceSummary } from "../types.js";

const validator = () => z.object({ hours: z.number().int().gte(1).lte(168).optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = MiddlewareTraceSummary;

export const summarizeRequestTraces: Operation<Request, Response, "read"> = {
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
  validator,
};
