// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaTokenizeResponse } from "../types.js";

export type Request = {
  request: {
    content: string;
    model?: string;
  };
};

export type Response = SchemaTokenizeResponse;

export const tokenize = defineOperation<Request, Response>({
  name: "tokenize",
  description: "Split a text into a model's tokens, or count them. Returns token ids in data.tokens.",
  effect: "generate",
  groups: ["text"],
  method: "POST",
  path: "/v1/tokenize",
  documentedPath: "/v1/tokenize",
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
          content: { type: "string", description: "Text to split into tokens" },
          model: { type: "string", description: "Model whose tokenizer to use, from list_models" },
        },
        required: ["content"],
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
          content: { type: "string", description: "Text to split into tokens" },
          model: { type: "string", description: "Model whose tokenizer to use, from list_models" },
        },
        required: ["content"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
