// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaRouterCorpusAddResponse } from "../types.js";

export type Request = {
  name: string;
  request: {
    entries: {
      labels: string[];
      text: string;
    }[];
  };
};

export type Response = SchemaRouterCorpusAddResponse;

export const addRouterExamples = defineOperation<Request, Response>({
  name: "add_router_examples",
  description: "Teach a router with labelled example prompts.",
  effect: "change",
  groups: ["routing", "admin"],
  aliases: ["seed_router_corpus"],
  otherNames: { router: "name" },
  choices: {
    name: { noun: "router", from: "get_middleware_status", at: ["router.models.name"], check: "before" },
  },
  method: "POST",
  path: "/api/router/{name}/corpus",
  documentedPath: "/api/router/{name}/corpus",
  parameters: { name: { in: "path" }, request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
      request: {
        type: "object",
        properties: {
          entries: {
            type: "array",
            description: "Labelled example prompts; texts already there are skipped",
            items: {
              type: "object",
              properties: {
                labels: {
                  type: "array",
                  description: "Labels from the router's policies, each once",
                  items: { type: "string" },
                },
                text: { type: "string", description: "Example prompt" },
              },
              required: ["text", "labels"],
            },
          },
        },
        required: ["entries"],
      },
    },
    required: ["name", "request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
      request: {
        type: "object",
        properties: {
          entries: {
            type: "array",
            description: "Labelled example prompts; texts already there are skipped",
            minItems: 1,
            items: {
              type: "object",
              properties: {
                labels: {
                  type: "array",
                  description: "Labels from the router's policies, each once",
                  minItems: 1,
                  items: { type: "string" },
                },
                text: { type: "string", description: "Example prompt" },
              },
              required: ["text", "labels"],
              additionalProperties: false,
            },
          },
        },
        required: ["entries"],
        additionalProperties: false,
      },
    },
    required: ["name", "request"],
    additionalProperties: false,
  },
});
