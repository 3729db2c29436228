// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { ModelBackendLogLine } from "../types.js";

const validator = () =>
  z
    .object({
      model_id: z.string(),
      query: z.string().optional(),
      stream: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = ModelBackendLogLine[];

export const getBackendLogs: Operation<Request, Response, "read"> = {
  name: "get_backend_logs",
  description:
    "Read what a model's backend has printed, newest line first, such as why it failed. For a name with a slash, use stream_backend_logs.",
  effect: "read",
  groups: ["logs", "admin"],
  otherNames: { model: "model_id" },
  holdsSecrets: true,
  alsoAt: ["GET /api/nodes/{id}/backend-logs/{modelId}"],
  choices: { model_id: { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" } },
  list: { search: ["text"], filters: { stream: "stream" }, pageSize: 40, newestLast: true },
  switch: "standalone",
  method: "GET",
  path: "/api/backend-logs/{modelId}",
  documentedPath: "/api/backend-logs/{modelId}",
  parameters: { model_id: { in: "path", wire: "modelId" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      model_id: { type: "string", description: "Name from list_backend_log_models" },
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", description: "Rows; default up to 40" },
      offset: { type: "integer", description: "Rows to skip" },
    },
    required: ["model_id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model_id: { type: "string", description: "Name from list_backend_log_models" },
      query: { type: "string", description: "Words to look for" },
      stream: { type: "string", description: "Only with this stream" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 40" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
    },
    required: ["model_id"],
    additionalProperties: false,
  },
  validator,
};
