// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, string>;

export const deleteAgentTask: Operation<Request, Response, "destroy"> = {
  name: "delete_agent_task",
  description: "Delete an agent task and its schedule. Needs confirm.",
  effect: "destroy",
  groups: ["agents"],
  confirm: "delete that task and its schedule for good",
  switch: "mcp",
  notFound: { means: "There is no task with that id.", next: "list_agent_tasks has them all." },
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
  validator,
};
