// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaRouterCorpusStatsResponse } from "../types.js";

const validator = () => z.object({ name: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaRouterCorpusStatsResponse;

export const getRouterCorpusStats: Operation<Request, Response, "read"> = {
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
  validator,
};
