// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ full: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  pii?: Record<string, unknown> | null;
  router?: Record<string, unknown> | null;
  mitm?: Record<string, unknown> | null;
  admission?: Record<string, unknown> | null;
};

export const getMiddlewareStatus: Operation<Request, Response, "read"> = {
  name: "get_middleware_status",
  description: "See how the privacy filter, routers, proxy and concurrency limits are set up.",
  effect: "read",
  groups: ["monitoring", "routing", "admin"],
  alsoAt: ["GET /api/router/status"],
  omit: [
    "pii.models.backend",
    "pii.models.default_for_backend",
    "pii.models.detectors_from_default",
    "pii.models.explicit",
  ],
  method: "GET",
  path: "/api/middleware/status",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: {
    type: "object",
    properties: { full: { type: "boolean", description: "Every field of the answer" } },
    additionalProperties: false,
  },
  validator,
};
