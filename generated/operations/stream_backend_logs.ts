// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  model_id: string;
  max_messages?: number;
  timeout_seconds?: number;
};

export type Response = unknown;

export const streamBackendLogs = defineOperation<Request, Response>({
  name: "stream_backend_logs",
  description: "Follow a model's backend log live for a few seconds. Returns messages.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  socket: "log-tail",
  switch: "standalone",
  method: "GET",
  path: "/ws/backend-logs/{modelId}",
  documentedPath: "/ws/backend-logs/{modelId}",
  parameters: { model_id: { in: "path", wire: "modelId", slash: "literal" } },
  advertisedSchema: {
    type: "object",
    properties: {
      model_id: { type: "string", description: "Name from list_backend_log_models" },
      max_messages: { type: "integer", description: "Stop after this many; default 50" },
      timeout_seconds: { type: "number", description: "Stop after this long; default 10" },
    },
    required: ["model_id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model_id: { type: "string", description: "Name from list_backend_log_models" },
      max_messages: {
        type: "integer",
        description: "Stop after this many; default 50",
        minimum: 1,
        maximum: 100000,
      },
      timeout_seconds: { type: "number", description: "Stop after this long; default 10", minimum: 0.1 },
    },
    required: ["model_id"],
    additionalProperties: false,
  },
});
