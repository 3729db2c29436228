// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    key: string | number[];
    topk: number;
    store?: string;
    backend?: string;
  };
  full?: boolean;
};

export type Response = {
  keys?: number[][] | null;
  values?: string[] | null;
  similarities?: number[] | null;
};

export const findSimilarVectors = defineOperation<Request, Response>({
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
          topk: { type: "integer", description: "How many nearest entries to return", minimum: 1 },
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
});
