// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string[];

export const listBackendLogModels: Operation<Request, Response, "read"> = {
  name: "list_backend_log_models",
  description: "List the models that have backend logs.",
  effect: "read",
  groups: ["logs", "admin"],
  switch: "standalone",
  method: "GET",
  path: "/api/backend-logs",
  documentedPath: "/api/backend-logs",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
