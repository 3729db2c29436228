// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = Record<string, never>;

export type Response = string[];

export const listBackendLogModels = defineOperation<Request, Response>({
  name: "list_backend_log_models",
  description: "List the models that have backend logs.",
  effect: "read",
  groups: ["logs", "admin"],
  switch: "standalone",
  method: "GET",
  path: "/api/backend-logs",
  documentedPath: "/api/backend-logs",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
