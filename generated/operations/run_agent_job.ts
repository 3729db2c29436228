// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaJobExecutionResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          audios: z.array(z.string()).optional(),
          files: z.array(z.string()).optional(),
          images: z.array(z.string()).optional(),
          parameters: z.record(z.string(), z.string()).optional(),
          task_id: z.string(),
          videos: z.array(z.string()).optional(),
        })
        .strict(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaJobExecutionResponse;

export const runAgentJob: Operation<Request, Response, "change"> = {
  name: "run_agent_job",
  description:
    "Run an agent task now, by its id, with parameters and files. Waits for the outcome. Returns data.result.",
  effect: "change",
  groups: ["agents"],
  files: {
    "request.images": ["image", "data-uri"],
    "request.videos": ["video", "data-uri"],
    "request.audios": ["audio", "data-uri"],
    "request.files": ["any", "data-uri"],
  },
  job: { kind: "agent", id: "job_id", poll: "get_agent_job", cancel: "cancel_agent_job" },
  omit: ["traces"],
  switch: "mcp",
  method: "POST",
  path: "/api/agent/jobs/execute",
  documentedPath: "/api/agent/jobs/execute",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          task_id: { type: "string", description: "From list_agent_tasks" },
          files: {
            type: "array",
            description: "Documents for the agent (path, URL or data URI)",
            items: { type: "string" },
          },
          images: {
            type: "array",
            description: "Pictures for the agent (path, URL or data URI)",
            items: { type: "string" },
          },
          parameters: { type: "object", description: "Values for the {{.key}} slots in the task's prompt" },
        },
        required: ["task_id"],
      },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          audios: {
            type: "array",
            description: "Recordings for the agent (path, URL or data URI)",
            items: { type: "string" },
          },
          files: {
            type: "array",
            description: "Documents for the agent (path, URL or data URI)",
            items: { type: "string" },
          },
          images: {
            type: "array",
            description: "Pictures for the agent (path, URL or data URI)",
            items: { type: "string" },
          },
          parameters: {
            type: "object",
            description: "Values for the {{.key}} slots in the task's prompt",
            additionalProperties: { type: "string" },
          },
          task_id: { type: "string", description: "From list_agent_tasks" },
          videos: {
            type: "array",
            description: "Videos for the agent (path, URL or data URI)",
            items: { type: "string" },
          },
        },
        required: ["task_id"],
        additionalProperties: false,
      },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
