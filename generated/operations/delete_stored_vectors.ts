// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    keys: string | number[][];
    store?: string;
    backend?: string;
  };
  confirm?: boolean;
};

export type Response = unknown;

export const deleteStoredVectors = defineOperation<Request, Response>({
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
});
