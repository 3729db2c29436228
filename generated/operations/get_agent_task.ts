// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaTask } from "../types.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaTask;

export const getAgentTask: Operation<Request, Response, "read"> = {
  name: "get_agent_task",
  description: "Read one agent task's definition.",
  effect: "read",
  groups: ["agents"],
  holdsSecrets: true,
  switch: "mcp",
  notFound: { means: "There is no task with that id.", next: "list_agent_tasks has them all." },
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
  validator,
};
