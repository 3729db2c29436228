// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaTask } from "../types.js";

const validator = () =>
  z
    .object({
      all_users: z.boolean().optional(),
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response =
  | SchemaTask[]
  | {
      tasks?: SchemaTask[] | null;
      user_groups?: Record<string, unknown> | null;
    };

export const listAgentTasks: Operation<Request, Response, "read"> = {
  name: "list_agent_tasks",
  description: "List agent tasks, which are saved prompts that run on demand or on a schedule.",
  effect: "read",
  groups: ["agents"],
  holdsSecrets: true,
  list: {
    at: "tasks",
    keep: ["id", "name", "description", "model", "enabled", "cron"],
    search: ["name", "description", "prompt"],
    pageSize: 20,
  },
  switch: "mcp",
  method: "GET",
  path: "/api/agent/tasks",
  documentedPath: "/api/agent/tasks",
  parameters: { all_users: { in: "query" } },
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      all_users: { type: "boolean", description: "Include other accounts'; admins only" },
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
