// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      correlation_id: z.string().optional(),
      user_id: z.string().optional(),
      router_model: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  decisions?: Record<string, unknown>[] | null;
};

export const getRouterDecisions: Operation<Request, Response, "read"> = {
  name: "get_router_decisions",
  description: "List which model the routers picked for recent requests, and why. Returns data.decisions.",
  effect: "read",
  groups: ["routing", "admin"],
  holdsSecrets: true,
  defaultQuery: { limit: 10000 },
  list: { at: "decisions", pageSize: 20, newestFirst: true },
  method: "GET",
  path: "/api/router/decisions",
  parameters: { correlation_id: { in: "query" }, user_id: { in: "query" }, router_model: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      correlation_id: { type: "string", description: "Only those of the request with this X-Correlation-ID" },
      user_id: { type: "string", description: "Only this account's" },
      router_model: { type: "string", description: "Router model from get_middleware_status" },
      limit: { type: "integer", description: "Rows; default up to 20" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      correlation_id: { type: "string", description: "Only those of the request with this X-Correlation-ID" },
      user_id: { type: "string", description: "Only this account's" },
      router_model: { type: "string", description: "Router model from get_middleware_status" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
    },
    additionalProperties: false,
  },
  validator,
};
