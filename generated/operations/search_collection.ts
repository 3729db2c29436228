// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  name: string;
  request: {
    query: string;
    max_results?: number;
  };
};

export type Response = {
  results?: Record<string, unknown>[] | null;
  count?: number;
};

export const searchCollection = defineOperation<Request, Response>({
  name: "search_collection",
  description: "Find the passages in a document collection that answer a question. Returns data.results.",
  effect: "read",
  groups: ["retrieval"],
  verbatim: true,
  choices: { name: { noun: "collection", from: "list_collections", at: ["collections"], check: "after" } },
  shape: "without-empty",
  vectors: true,
  switch: "agents",
  method: "POST",
  path: "/api/agents/collections/{name}/search",
  parameters: { name: { in: "path", slash: "escaped" }, request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "An existing collection" },
      request: {
        type: "object",
        properties: {
          query: { type: "string", description: "What to look for, in plain words" },
          max_results: { type: "integer", description: "Most passages to return" },
        },
        required: ["query"],
      },
    },
    required: ["name", "request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "An existing collection" },
      request: {
        type: "object",
        properties: {
          query: { type: "string", description: "What to look for, in plain words" },
          max_results: { type: "integer", description: "Most passages to return", minimum: 1 },
        },
        required: ["query"],
        additionalProperties: false,
      },
    },
    required: ["name", "request"],
    additionalProperties: false,
  },
});
