// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    cron?: string;
    cron_parameters?: Record<string, string>;
    description?: string;
    model: string;
    multimedia_sources?: {
      headers?: Record<string, string>;
      type: "image" | "video" | "audio" | "file";
      url: string;
    }[];
    name: string;
    prompt: string;
    webhooks?: {
      headers?: Record<string, string>;
      method?: string;
      payload_template?: string;
      url: string;
    }[];
  };
};

export type Response = Record<string, string>;

export const createAgentTask = defineOperation<Request, Response>({
  name: "create_agent_task",
  description:
    "Save a prompt as a task that an MCP-enabled model runs on demand or on a cron schedule. Returns data.id.",
  effect: "change",
  groups: ["agents"],
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  adapter: "schedule",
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
          name: { type: "string", description: "Name for run_agent_task; keep it unique" },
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
          name: { type: "string", description: "Name for run_agent_task; keep it unique" },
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
    },
    required: ["request"],
    additionalProperties: false,
  },
});
