// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/operation.js";

export type Request = Record<string, never>;

export type Response = {
  pii?: Record<string, unknown> | null;
  router?: Record<string, unknown> | null;
  mitm?: Record<string, unknown> | null;
  admission?: Record<string, unknown> | null;
};

export const getMiddlewareStatus = defineOperation<Request, Response>({
  name: "get_middleware_status",
  description: "See how the privacy filter, routers, proxy and concurrency limits are set up.",
  effect: "read",
  groups: ["monitoring", "routing", "admin"],
  alsoAt: ["GET /api/router/status"],
  shape: "without-empty",
  method: "GET",
  path: "/api/middleware/status",
  parameters: {},
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
