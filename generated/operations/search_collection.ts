// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      request: z
        .object({ query: z.string(), max_results: z.number().int().gte(1).lte(2147483647).optional() })
        .strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  results?: Record<string, unknown>[] | null;
  count?: number;
};

export const searchCollection: Operation<Request, Response, "read"> = {
  name: "search_collection",
  description: "Find the passages in a document collection that answer a question. Returns data.results.",
  effect: "read",
  groups: ["retrieval"],
  verbatim: true,
  choices: { name: { noun: "collection", from: "list_collections", at: ["collections"], check: "after" } },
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
          max_results: {
            type: "integer",
            description: "Most passages to return",
            minimum: 1,
            maximum: 2147483647,
          },
        },
        required: ["query"],
        additionalProperties: false,
      },
    },
    required: ["name", "request"],
    additionalProperties: false,
  },
  validator,
};
