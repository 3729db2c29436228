// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = Record<string, never>;

export type Response = {
  version?: string;
};

export const getVersion = defineOperation<Request, Response>({
  name: "get_version",
  description: "Get LocalAI's version.",
  effect: "read",
  groups: ["monitoring", "admin"],
  alsoAt: ["GET /api/version"],
  method: "GET",
  path: "/version",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
