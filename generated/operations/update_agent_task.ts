// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      id: z.string(),
      request: z
        .object({
          cron: z.string().optional(),
          cron_parameters: z.record(z.string(), z.string()).optional(),
          description: z.string().optional(),
          enabled: z.boolean().optional(),
          model: z.string().optional(),
          multimedia_sources: z
            .array(
              z
                .object({
                  headers: z.record(z.string(), z.string()).optional(),
                  type: z.enum(["image", "video", "audio", "file"]),
                  url: z.string(),
                })
                .strict(),
            )
            .optional(),
          name: z.string().optional(),
          prompt: z.string().optional(),
          webhooks: z
            .array(
              z
                .object({
                  headers: z.record(z.string(), z.string()).optional(),
                  method: z.string().optional(),
                  payload_template: z.string().optional(),
                  url: z.string(),
                })
                .strict(),
            )
            .optional(),
        })
        .strict()
        .optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, string>;

export const updateAgentTask: Operation<Request, Response, "change"> = {
  name: "update_agent_task",
  description: "Change an agent task. Fields that you leave out keep their values.",
  effect: "change",
  groups: ["agents"],
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  switch: "mcp",
  notFound: { means: "There is no task with that id.", next: "list_agent_tasks has them all." },
  method: "PUT",
  path: "/api/agent/tasks/{id}",
  documentedPath: "/api/agent/tasks/{id}",
  parameters: { id: { in: "path" }, request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_agent_tasks" },
      request: {
        type: "object",
        properties: {
          cron: { type: "string", description: "Schedule like 0 9 * * *" },
          enabled: { type: "boolean", description: "A disabled task cannot run, by hand or on schedule" },
          model: { type: "string", description: "Installed model that has MCP servers configured" },
          name: { type: "string", description: "Unique name for run_agent_task" },
          prompt: { type: "string", description: "What to do; {{.key}} inserts a run parameter" },
        },
      },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_agent_tasks" },
      request: {
        type: "object",
        properties: {
          cron: { type: "string", description: "Schedule like 0 9 * * *", clearable: true },
          cron_parameters: {
            type: "object",
            description: "Prompt parameters for scheduled runs",
            additionalProperties: { type: "string" },
          },
          description: { type: "string", description: "Note on what the task is for", clearable: true },
          enabled: { type: "boolean", description: "A disabled task cannot run, by hand or on schedule" },
          model: { type: "string", description: "Installed model that has MCP servers configured" },
          multimedia_sources: {
            type: "array",
            description: "Media fetched afresh for each scheduled run",
            items: {
              type: "object",
              properties: {
                headers: {
                  type: "object",
                  description: "HTTP headers to send, such as Authorization",
                  additionalProperties: { type: "string" },
                },
                type: {
                  type: "string",
                  description: "What the address serves",
                  enum: ["image", "video", "audio", "file"],
                },
                url: { type: "string", description: "Address that LocalAI downloads" },
              },
              required: ["type", "url"],
              additionalProperties: false,
            },
          },
          name: { type: "string", description: "Unique name for run_agent_task" },
          prompt: { type: "string", description: "What to do; {{.key}} inserts a run parameter" },
          webhooks: {
            type: "array",
            description: "Addresses to notify when a run ends",
            items: {
              type: "object",
              properties: {
                headers: {
                  type: "object",
                  description: "HTTP headers to send, such as Authorization",
                  additionalProperties: { type: "string" },
                },
                method: { type: "string", description: "HTTP method; default POST" },
                payload_template: {
                  type: "string",
                  description: "Go template over .Job, .Task, .Result, .Error, .Status",
                },
                url: { type: "string", description: "Address that LocalAI calls" },
              },
              required: ["url"],
              additionalProperties: false,
            },
          },
        },
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
