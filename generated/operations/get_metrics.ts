// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const getMetrics: Operation<Request, Response, "read"> = {
  name: "get_metrics",
  description: "Get Prometheus metrics, such as call counts and latency.",
  effect: "read",
  groups: ["monitoring", "admin"],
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
  validator,
};
