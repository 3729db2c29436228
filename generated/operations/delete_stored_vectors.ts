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
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const deleteStoredVectors: Operation<Request, Response, "destroy"> = {
  name: "delete_stored_vectors",
  description: "Remove entries from a vector store. Needs confirm.",
  effect: "destroy",
  groups: ["retrieval"],
  confirm: "remove those entries from the vector store",
  files: { "request.keys": ["any", "vectors"] },
  method: "POST",
  path: "/stores/delete",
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
            description: "The exact vectors that were stored (saved_path from embed, or the numbers)",
          },
          store: { type: "string", description: "Name of the store; omit for the shared default" },
        },
        required: ["keys"],
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
