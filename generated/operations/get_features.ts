// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = Record<string, never>;

export type Response = Record<string, boolean>;

export const getFeatures = defineOperation<Request, Response>({
  name: "get_features",
  description: "See which optional parts of LocalAI are on, such as agents, MCP and distributed mode.",
  effect: "read",
  groups: ["monitoring", "admin"],
  method: "GET",
  path: "/api/features",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
