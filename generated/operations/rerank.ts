// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaJINARerankResponse } from "../types.js";

export type Request = {
  request: {
    documents: string[];
    model?: string;
    query: string;
    top_n?: number;
  };
};

export type Response = SchemaJINARerankResponse;

export const rerank = defineOperation<Request, Response>({
  name: "rerank",
  description: "Order documents by how well they answer a query. Returns scores in data.results.",
  effect: "generate",
  groups: ["text", "retrieval"],
  method: "POST",
  path: "/v1/rerank",
  documentedPath: "/v1/rerank",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          documents: { type: "array", description: "Texts to rank", items: { type: "string" } },
          model: { type: "string", description: "Reranker from list_models" },
          query: { type: "string", description: "What the documents should be relevant to" },
          top_n: { type: "integer", description: "How many of the best to return; default all" },
        },
        required: ["query", "documents"],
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
          documents: { type: "array", description: "Texts to rank", minItems: 1, items: { type: "string" } },
          model: { type: "string", description: "Reranker from list_models" },
          query: { type: "string", description: "What the documents should be relevant to" },
          top_n: { type: "integer", description: "How many of the best to return; default all", minimum: 1 },
        },
        required: ["query", "documents"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
