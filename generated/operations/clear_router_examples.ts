// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaRouterCorpusClearResponse } from "../types.js";

const validator = () => z.object({ name: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaRouterCorpusClearResponse;

export const clearRouterExamples: Operation<Request, Response, "destroy"> = {
  name: "clear_router_examples",
  description: "Delete all of a router's example prompts. Needs confirm.",
  aliases: ["clear_router_corpus"],
  effect: "destroy",
  groups: ["routing", "admin"],
  otherNames: { router: "name" },
  confirm: "delete every example prompt of that router for good",
  choices: {
    name: { noun: "router", from: "get_middleware_status", at: ["router.models.name"], check: "before" },
  },
  method: "DELETE",
  path: "/api/router/{name}/corpus",
  documentedPath: "/api/router/{name}/corpus",
  parameters: { name: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
    additionalProperties: false,
  },
  validator,
};
