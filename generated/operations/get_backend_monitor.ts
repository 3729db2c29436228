// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { ProtoStatusResponse } from "../types.js";

const validator = () => z.object({ model: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = ProtoStatusResponse;

export const getBackendMonitor: Operation<Request, Response, "read"> = {
  name: "get_backend_monitor",
  description: "Get a loaded model's state and memory use.",
  effect: "read",
  groups: ["monitoring", "admin"],
  choices: { model: { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" } },
  notFound: { means: "Only a loaded model has a state.", next: "get_system_info lists those." },
  note: "State 1 is busy, 2 is ready and -1 is broken. Memory is in bytes.",
  listed: "by-default",
  method: "GET",
  path: "/backend/monitor",
  documentedPath: "/backend/monitor",
  parameters: { model: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { model: { type: "string", description: "Loaded model from get_system_info" } },
    required: ["model"],
  },
  inputSchema: {
    type: "object",
    properties: { model: { type: "string", description: "Loaded model from get_system_info" } },
    required: ["model"],
    additionalProperties: false,
  },
  validator,
};
