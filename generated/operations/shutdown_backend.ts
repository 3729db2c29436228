// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    model: string;
  };
};

export type Response = {
  message?: string;
};

export const shutdownBackend = defineOperation<Request, Response>({
  name: "shutdown_backend",
  description: "Unload a model from memory. It stays installed, and loads again on its next request.",
  effect: "change",
  groups: ["models", "admin"],
  alsoAt: ["POST /api/nodes/{id}/models/unload"],
  choices: {
    "request.model": {
      noun: "loaded model",
      from: "get_system_info",
      at: ["loaded_models.id"],
      check: "after",
    },
  },
  notFound: "That model is not loaded. get_system_info lists the loaded ones.",
  method: "POST",
  path: "/backend/shutdown",
  documentedPath: "/backend/shutdown",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { model: { type: "string", description: "Loaded model from get_system_info" } },
        required: ["model"],
      },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { model: { type: "string", description: "Loaded model from get_system_info" } },
        required: ["model"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
