// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaJob } from "../types.js";

const validator = () =>
  z
    .object({
      task_id: z.string().optional(),
      status: z.enum(["pending", "running", "completed", "failed", "cancelled"]).optional(),
      all_users: z.boolean().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response =
  | SchemaJob[]
  | {
      jobs?: SchemaJob[] | null;
      user_groups?: Record<string, unknown> | null;
    };

export const listAgentJobs: Operation<Request, Response, "read"> = {
  name: "list_agent_jobs",
  description: "List the runs of agent tasks, with their status.",
  effect: "read",
  groups: ["agents"],
  holdsSecrets: true,
  list: {
    at: "jobs",
    keep: ["id", "task_id", "status", "created_at", "result", "error"],
    pageSize: 20,
    newestFirst: true,
  },
  switch: "mcp",
  method: "GET",
  path: "/api/agent/jobs",
  documentedPath: "/api/agent/jobs",
  parameters: { task_id: { in: "query" }, status: { in: "query" }, all_users: { in: "query" } },
  advertisedSchema: {
    type: "object",
    properties: {
      task_id: { type: "string", description: "Only runs of this task, from list_agent_tasks" },
      status: {
        type: "string",
        description: "Only runs in this state",
        enum: ["pending", "running", "completed", "failed", "cancelled"],
      },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      task_id: { type: "string", description: "Only runs of this task, from list_agent_tasks" },
      status: {
        type: "string",
        description: "Only runs in this state",
        enum: ["pending", "running", "completed", "failed", "cancelled"],
      },
      all_users: { type: "boolean", description: "Include other accounts'; admins only" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
