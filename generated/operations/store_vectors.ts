// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          keys: z.union([z.string(), z.array(z.array(z.number())).min(1)]),
          values: z.array(z.string()),
          store: z.string().optional(),
          backend: z.string().optional(),
        })
        .strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const storeVectors: Operation<Request, Response, "change"> = {
  name: "store_vectors",
  description:
    "Put vectors, each with a text, into a vector store. The default store lasts until LocalAI restarts.",
  effect: "change",
  groups: ["retrieval"],
  files: { "request.keys": ["any", "vectors"] },
  method: "POST",
  path: "/stores/set",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          keys: {
            type: "string",
            description:
              "Vectors of equal length; an existing one is overwritten (saved_path from embed, or the numbers)",
          },
          values: {
            type: "array",
            description: "One text per vector, in the same order",
            items: { type: "string" },
          },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
        },
        required: ["keys", "values"],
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
            description:
              "Vectors of equal length; an existing one is overwritten (saved_path from embed, or the numbers)",
            anyOf: [
              { type: "string" },
              { type: "array", minItems: 1, items: { type: "array", items: { type: "number" } } },
            ],
          },
          values: {
            type: "array",
            description: "One text per vector, in the same order",
            items: { type: "string" },
          },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
          backend: {
            type: "string",
            description: "Store engine; default local-store, which lives in memory only",
          },
        },
        required: ["keys", "values"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
