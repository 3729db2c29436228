// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  confirm?: boolean;
};

export type Response = unknown;

export const clearBackendTraces = defineOperation<Request, Response>({
  name: "clear_backend_traces",
  description: "Erase all backend operation traces. Needs confirm.",
  effect: "destroy",
  groups: ["logs", "admin"],
  confirm: "erase every backend operation trace",
  method: "POST",
  path: "/api/backend-traces/clear",
  documentedPath: "/api/backend-traces/clear",
  parameters: {},
  advertisedSchema: {
    type: "object",
    properties: { confirm: { type: "boolean", description: "true once the user has agreed" } },
  },
  inputSchema: {
    type: "object",
    properties: { confirm: { type: "boolean", description: "true once the user has agreed" } },
    additionalProperties: false,
  },
});
