// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaDetokenizeResponse } from "../types.js";

export type Request = {
  request: {
    model?: string;
    tokens: number[];
  };
};

export type Response = SchemaDetokenizeResponse;

export const detokenize = defineOperation<Request, Response>({
  name: "detokenize",
  description: "Turn token ids back into text. Returns data.content.",
  effect: "generate",
  groups: ["text"],
  method: "POST",
  path: "/v1/detokenize",
  documentedPath: "/v1/detokenize",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          model: { type: "string", description: "Model that made the tokens" },
          tokens: { type: "array", description: "Token ids from tokenize", items: { type: "integer" } },
        },
        required: ["tokens"],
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
          model: { type: "string", description: "Model that made the tokens" },
          tokens: { type: "array", description: "Token ids from tokenize", items: { type: "integer" } },
        },
        required: ["tokens"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
