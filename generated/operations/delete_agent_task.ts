// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
  confirm?: boolean;
};

export type Response = Record<string, string>;

export const deleteAgentTask = defineOperation<Request, Response>({
  name: "delete_agent_task",
  description: "Delete an agent task and its schedule. Needs confirm.",
  effect: "destroy",
  groups: ["agents"],
  confirm: "delete that task and its schedule for good",
  switch: "mcp",
  notFound: "There is no task with that id. list_agent_tasks has them all.",
  method: "DELETE",
  path: "/api/agent/tasks/{id}",
  documentedPath: "/api/agent/tasks/{id}",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_agent_tasks" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_agent_tasks" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
    additionalProperties: false,
  },
});
