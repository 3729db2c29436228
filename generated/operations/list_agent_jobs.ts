// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaJob } from "../types.js";

export type Request = {
  task_id?: string;
  status?: "pending" | "running" | "completed" | "failed" | "cancelled";
  all_users?: boolean;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response =
  | SchemaJob[]
  | {
      jobs?: SchemaJob[] | null;
      user_groups?: Record<string, unknown> | null;
    };

export const listAgentJobs = defineOperation<Request, Response>({
  name: "list_agent_jobs",
  description: "List the runs of agent tasks, with their status.",
  effect: "read",
  groups: ["agents"],
  holdsSecrets: true,
  list: { at: "jobs", keep: ["id", "task_id", "status", "created_at", "result", "error"], pageSize: 20 },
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
});
