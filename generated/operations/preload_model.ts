// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaModelLoadResponse } from "../types.js";

export type Request = {
  request: {
    model: string;
  };
};

export type Response = SchemaModelLoadResponse;

export const preloadModel = defineOperation<Request, Response>({
  name: "preload_model",
  description: "Load a model into memory now, so that its first request is quick.",
  effect: "change",
  groups: ["models", "admin"],
  aliases: ["load_model"],
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  method: "POST",
  path: "/backend/load",
  documentedPath: "/backend/load",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { model: { type: "string", description: "Name from list_models" } },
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
        properties: { model: { type: "string", description: "Name from list_models" } },
        required: ["model"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
