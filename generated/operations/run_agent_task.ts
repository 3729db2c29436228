// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaJobExecutionResponse } from "../types.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      parameters: z.record(z.string(), z.string()).optional(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaJobExecutionResponse;

export const runAgentTask: Operation<Request, Response, "change"> = {
  name: "run_agent_task",
  description: "Run an agent task now, by its name. Waits for the outcome. Returns data.result.",
  effect: "change",
  groups: ["agents"],
  choices: { name: { noun: "task", from: "list_agent_tasks", at: ["name"], check: "after" } },
  job: { kind: "agent", id: "job_id", poll: "get_agent_job", cancel: "cancel_agent_job" },
  omit: ["traces"],
  switch: "mcp",
  method: "POST",
  path: "/api/agent/tasks/{name}/execute",
  documentedPath: "/api/agent/tasks/{name}/execute",
  parameters: { name: { in: "path" }, parameters: { in: "body" } },
  wrapper: "parameters",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Task name, not id, from list_agent_tasks" },
      parameters: { type: "object", description: "Values for the {{.key}} slots in the task's prompt" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Task name, not id, from list_agent_tasks" },
      parameters: {
        type: "object",
        description: "Values for the {{.key}} slots in the task's prompt",
        additionalProperties: { type: "string" },
      },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
    },
    required: ["name"],
    additionalProperties: false,
  },
  validator,
};
