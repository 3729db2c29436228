// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaRouterDecideResponse } from "../types.js";

const validator = () =>
  z.object({ request: z.object({ input: z.string(), router: z.string() }).strict() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaRouterDecideResponse;

export const routePrompt: Operation<Request, Response, "generate"> = {
  name: "route_prompt",
  description: "Ask a router which model it would send a prompt to, without running it.",
  effect: "generate",
  groups: ["routing"],
  choices: {
    "request.router": {
      noun: "router",
      from: "get_middleware_status",
      at: ["router.models.name"],
      check: "after",
    },
  },
  method: "POST",
  path: "/api/router/decide",
  documentedPath: "/api/router/decide",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Prompt to classify; no model answers it" },
          router: { type: "string", description: "Router model from get_middleware_status" },
        },
        required: ["router", "input"],
      },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Prompt to classify; no model answers it" },
          router: { type: "string", description: "Router model from get_middleware_status" },
        },
        required: ["router", "input"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
