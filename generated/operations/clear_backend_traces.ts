// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const clearBackendTraces: Operation<Request, Response, "destroy"> = {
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
  validator,
};
