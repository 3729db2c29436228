// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z.object({ request: z.object({ model: z.string() }).strict(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  message?: string;
};

export const shutdownBackend: Operation<Request, Response, "change"> = {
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
  notFound: { means: "That model is not loaded.", next: "get_system_info lists the loaded ones." },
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
