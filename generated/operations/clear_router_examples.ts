// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaRouterCorpusClearResponse } from "../types.js";

export type Request = {
  name: string;
  confirm?: boolean;
};

export type Response = SchemaRouterCorpusClearResponse;

export const clearRouterExamples = defineOperation<Request, Response>({
  name: "clear_router_examples",
  description: "Delete all of a router's example prompts. Needs confirm.",
  effect: "destroy",
  groups: ["routing", "admin"],
  aliases: ["clear_router_corpus"],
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
});
