// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      model_id: z.string(),
      max_messages: z.number().int().gte(1).lte(100000).optional(),
      timeout_seconds: z.number().gte(0.1).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const streamBackendLogs: Operation<Request, Response, "read"> = {
  name: "stream_backend_logs",
  description: "Follow a model's backend log live for a few seconds. Returns messages.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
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
  validator,
};
