// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          key: z.union([z.string(), z.array(z.number())]),
          topk: z.number().int().gte(1).lte(2147483647),
          store: z.string().optional(),
          backend: z.string().optional(),
        })
        .strict(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  keys?: number[][] | null;
  values?: string[] | null;
  similarities?: number[] | null;
};

export const findSimilarVectors: Operation<Request, Response, "read"> = {
  name: "find_similar_vectors",
  description:
    "Find the entries of a vector store that are nearest to a vector. Returns data.values and data.similarities.",
  effect: "read",
  groups: ["retrieval"],
  verbatim: true,
  files: { "request.key": ["any", "vector"] },
  omit: ["keys"],
  vectors: true,
  method: "POST",
  path: "/stores/find",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          key: {
            type: "string",
            description:
              "Vector to match, as long as the stored ones (saved_path from embed, or the numbers)",
          },
          topk: { type: "integer", description: "How many nearest entries to return" },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
        },
        required: ["key", "topk"],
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
          key: {
            description:
              "Vector to match, as long as the stored ones (saved_path from embed, or the numbers)",
            anyOf: [{ type: "string" }, { type: "array", items: { type: "number" } }],
          },
          topk: {
            type: "integer",
            description: "How many nearest entries to return",
            minimum: 1,
            maximum: 2147483647,
          },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
          backend: {
            type: "string",
            description: "Store engine; default local-store, which lives in memory only",
          },
        },
        required: ["key", "topk"],
        additionalProperties: false,
      },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
