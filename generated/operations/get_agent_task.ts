// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaTask } from "../types.js";

export type Request = {
  id: string;
};

export type Response = SchemaTask;

export const getAgentTask = defineOperation<Request, Response>({
  name: "get_agent_task",
  description: "Read one agent task's definition.",
  effect: "read",
  groups: ["agents"],
  holdsSecrets: true,
  switch: "mcp",
  notFound: "There is no task with that id. list_agent_tasks has them all.",
  method: "GET",
  path: "/api/agent/tasks/{id}",
  documentedPath: "/api/agent/tasks/{id}",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_agent_tasks" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_agent_tasks" } },
    required: ["id"],
    additionalProperties: false,
  },
});
