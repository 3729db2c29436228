// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaRouterCorpusStatsResponse } from "../types.js";

export type Request = {
  name: string;
};

export type Response = SchemaRouterCorpusStatsResponse;

export const getRouterCorpusStats = defineOperation<Request, Response>({
  name: "get_router_corpus_stats",
  description: "Count a router's example prompts by label.",
  effect: "read",
  groups: ["routing", "admin"],
  otherNames: { router: "name" },
  choices: {
    name: { noun: "router", from: "get_middleware_status", at: ["router.models.name"], check: "after" },
  },
  method: "GET",
  path: "/api/router/{name}/corpus/stats",
  documentedPath: "/api/router/{name}/corpus/stats",
  parameters: { name: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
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
    },
    required: ["name"],
    additionalProperties: false,
  },
});
