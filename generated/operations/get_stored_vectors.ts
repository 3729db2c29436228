// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    keys: string | number[][];
    store?: string;
    backend?: string;
  };
};

export type Response = {
  keys?: number[][] | null;
  values?: string[] | null;
};

export const getStoredVectors = defineOperation<Request, Response>({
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
});
