// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          keys: z.union([z.string(), z.array(z.array(z.number())).min(1)]),
          store: z.string().optional(),
          backend: z.string().optional(),
        })
        .strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  keys?: number[][] | null;
  values?: string[] | null;
};

export const getStoredVectors: Operation<Request, Response, "read"> = {
  name: "get_stored_vectors",
  description: "Get the texts stored under exact vectors in a vector store. Returns data.values.",
  effect: "read",
  groups: ["retrieval"],
  verbatim: true,
  files: { "request.keys": ["any", "vectors"] },
  vectors: true,
  method: "POST",
  path: "/stores/get",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          keys: {
            type: "string",
            description: "The exact vectors that were stored (saved_path from embed, or the numbers)",
          },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
        },
        required: ["keys"],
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
          keys: {
            description: "The exact vectors that were stored (saved_path from embed, or the numbers)",
            anyOf: [
              { type: "string" },
              { type: "array", minItems: 1, items: { type: "array", items: { type: "number" } } },
            ],
          },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
          backend: {
            type: "string",
            description: "Store engine; default local-store, which lives in memory only",
          },
        },
        required: ["keys"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
