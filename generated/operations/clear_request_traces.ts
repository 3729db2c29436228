// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  confirm?: boolean;
};

export type Response = unknown;

export const clearRequestTraces = defineOperation<Request, Response>({
  name: "clear_request_traces",
  description: "Erase all API request traces. Needs confirm.",
  effect: "destroy",
  groups: ["logs", "admin"],
  confirm: "erase every API request trace",
  method: "POST",
  path: "/api/traces/clear",
  documentedPath: "/api/traces/clear",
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
