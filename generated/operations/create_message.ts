// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaAnthropicResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          max_tokens: z.number().int().gte(1).lte(2147483647),
          messages: z
            .array(
              z
                .object({
                  content: z.union([z.string(), z.array(z.record(z.string(), z.unknown()))]),
                  role: z.string(),
                })
                .strict(),
            )
            .min(1),
          metadata: z.record(z.string(), z.string()).optional(),
          model: z.string().optional(),
          stop_sequences: z.array(z.string()).optional(),
          stream: z.boolean().optional(),
          system: z.union([z.string(), z.array(z.record(z.string(), z.unknown()))]).optional(),
          temperature: z.number().optional(),
          thinking: z
            .object({
              budget_tokens: z.number().int().lte(2147483647).optional(),
              type: z.enum(["enabled", "disabled"]),
            })
            .strict()
            .optional(),
          tool_choice: z
            .union([z.enum(["auto", "any", "none"]), z.record(z.string(), z.unknown())])
            .optional(),
          tools: z
            .array(
              z
                .object({
                  description: z.string().optional(),
                  input_schema: z.record(z.string(), z.unknown()).optional(),
                  name: z.string(),
                })
                .strict(),
            )
            .optional(),
          top_k: z.number().int().lte(2147483647).optional(),
          top_p: z.number().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaAnthropicResponse;

export const createMessage: Operation<Request, Response, "generate"> = {
  name: "create_message",
  description: "Chat in the Anthropic Messages format. Returns the reply in data.content.",
  effect: "generate",
  groups: ["text"],
  sideDoors: [
    "request.metadata.mcp_servers",
    "request.metadata.mcp_prompt",
    "request.metadata.mcp_resources",
    "request.metadata.localai_assistant",
  ],
  runs: { modelAt: "request.model", job: "chat" },
  stream: "messages",
  method: "POST",
  path: "/v1/messages",
  documentedPath: "/v1/messages",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { saves: { wordsAt: "data.content.text" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          max_tokens: { type: "integer", description: "Reply length limit" },
          messages: {
            type: "array",
            description: "Conversation so far",
            items: {
              type: "object",
              properties: {
                content: {
                  type: "string",
                  description: "Text, or text, image, tool_use and tool_result blocks",
                },
                role: { type: "string", description: "user or assistant" },
              },
              required: ["role", "content"],
            },
          },
          model: { type: "string", description: "Name from list_models" },
          system: { type: "string", description: "Standing instructions for the model" },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
        },
        required: ["messages", "max_tokens"],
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
          max_tokens: { type: "integer", description: "Reply length limit", minimum: 1, maximum: 2147483647 },
          messages: {
            type: "array",
            description: "Conversation so far",
            minItems: 1,
            items: {
              type: "object",
              properties: {
                content: {
                  description: "Text, or text, image, tool_use and tool_result blocks",
                  anyOf: [
                    { type: "string" },
                    { type: "array", items: { type: "object", additionalProperties: true } },
                  ],
                },
                role: { type: "string", description: "user or assistant" },
              },
              required: ["role", "content"],
              additionalProperties: false,
            },
          },
          metadata: {
            type: "object",
            description: "mcp_servers (comma list) switches on the model's own MCP tools",
            additionalProperties: { type: "string" },
          },
          model: { type: "string", description: "Name from list_models" },
          stop_sequences: {
            type: "array",
            description: "Texts that end the reply",
            items: { type: "string" },
          },
          stream: { type: "boolean", description: "Report progress while generating" },
          system: {
            description: "Standing instructions for the model",
            anyOf: [
              { type: "string" },
              { type: "array", items: { type: "object", additionalProperties: true } },
            ],
          },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
          thinking: {
            type: "object",
            description: "Whether the reply includes the model's reasoning",
            properties: {
              budget_tokens: {
                type: "integer",
                description: "Thinking limit; only cloud-proxy models obey it",
                maximum: 2147483647,
              },
              type: {
                type: "string",
                description: "Whether to return thinking blocks",
                enum: ["enabled", "disabled"],
              },
            },
            required: ["type"],
            additionalProperties: false,
          },
          tool_choice: {
            description: "Whether to call a tool; {type: tool, name} forces one",
            anyOf: [
              { type: "string", enum: ["auto", "any", "none"] },
              { type: "object", additionalProperties: true },
            ],
          },
          tools: {
            type: "array",
            description: "Functions the model may ask for",
            items: {
              type: "object",
              properties: {
                description: { type: "string", description: "What it does and when to use it" },
                input_schema: {
                  type: "object",
                  description: "JSON Schema of its arguments",
                  additionalProperties: true,
                },
                name: { type: "string", description: "Name to call it by" },
              },
              required: ["name"],
              additionalProperties: false,
            },
          },
          top_k: {
            type: "integer",
            description: "Sample among this many likeliest tokens",
            maximum: 2147483647,
          },
          top_p: { type: "number", description: "Probability mass sampled, 0 to 1" },
        },
        required: ["messages", "max_tokens"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      save_as: { description: "Path such as out/a.md", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
