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
          top_n: z.number().int().gte(1).lte(2147483647).optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaJINARerankResponse;

export const rerank: Operation<Request, Response, "generate"> = {
  name: "rerank",
  description: "Order documents by how well they answer a query. Returns scores in data.results.",
  effect: "generate",
  groups: ["text", "retrieval"],
  runs: { modelAt: "request.model", job: "rerank" },
  method: "POST",
  path: "/v1/rerank",
  documentedPath: "/v1/rerank",
  parameters: { request: { in: "body" } },
  wrapper: "request",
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
          top_n: {
            type: "integer",
            description: "How many of the best to return; default all",
            minimum: 1,
            maximum: 2147483647,
          },
        },
        required: ["query", "documents"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
