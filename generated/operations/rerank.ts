// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaJINARerankResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          documents: z.array(z.string()).min(1),
          model: z.string().optional(),
          query: z.string(),
          top_n: z.number().int().gte(1).optional(),
        })
        .strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaJINARerankResponse;

export const rerank: Operation<Request, Response, "generate"> = {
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
  validator,
};
