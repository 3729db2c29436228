// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  model_id: string;
  confirm?: boolean;
};

export type Response = unknown;

export const clearBackendLogs = defineOperation<Request, Response>({
  name: "clear_backend_logs",
  description: "Erase a model's backend log. Needs confirm.",
  effect: "destroy",
  groups: ["logs", "admin"],
  confirm: "erase that model's backend log",
  switch: "standalone",
  method: "POST",
  path: "/api/backend-logs/{modelId}/clear",
  documentedPath: "/api/backend-logs/{modelId}/clear",
  parameters: { model_id: { in: "path", wire: "modelId" } },
  advertisedSchema: {
    type: "object",
    properties: {
      model_id: { type: "string", description: "Name from list_backend_log_models" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["model_id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model_id: { type: "string", description: "Name from list_backend_log_models" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["model_id"],
    additionalProperties: false,
  },
});
