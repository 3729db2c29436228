// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    keys: string | number[][];
    values: string[];
    store?: string;
    backend?: string;
  };
};

export type Response = unknown;

export const storeVectors = defineOperation<Request, Response>({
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
});
