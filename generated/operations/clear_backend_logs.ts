// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ model_id: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const clearBackendLogs: Operation<Request, Response, "destroy"> = {
  name: "clear_backend_logs",
  description: "Erase a model's backend log. Needs confirm.",
  effect: "destroy",
  groups: ["logs", "admin"],
  confirm: "erase that model's backend log",
  choices: {
    model_id: { noun: "model with a log", from: "list_backend_log_models", at: [""], check: "before" },
  },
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
  validator,
};
