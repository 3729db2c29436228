// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          cron: z.string().optional(),
          cron_parameters: z.record(z.string(), z.string()).optional(),
          description: z.string().optional(),
          model: z.string(),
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
          name: z.string(),
          prompt: z.string(),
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
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, string>;

export const createAgentTask: Operation<Request, Response, "change"> = {
  name: "create_agent_task",
  description:
    "Save a prompt as a task that an MCP-enabled model runs on demand or on a cron schedule. Returns data.id.",
  effect: "change",
  groups: ["agents"],
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  switch: "mcp",
  method: "POST",
  path: "/api/agent/tasks",
  documentedPath: "/api/agent/tasks",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          model: { type: "string", description: "Installed model that has MCP servers configured" },
          name: { type: "string", description: "Unique name for run_agent_task" },
          prompt: { type: "string", description: "What to do; {{.key}} inserts a run parameter" },
          cron: { type: "string", description: "Schedule like 0 9 * * *" },
          description: { type: "string", description: "Note on what the task is for" },
        },
        required: ["name", "model", "prompt"],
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
          cron: { type: "string", description: "Schedule like 0 9 * * *" },
          cron_parameters: {
            type: "object",
            description: "Prompt parameters for scheduled runs",
            additionalProperties: { type: "string" },
          },
          description: { type: "string", description: "Note on what the task is for" },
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
        required: ["name", "model", "prompt"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
