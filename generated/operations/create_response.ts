// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaORResponseResource } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          allowed_tools: z.array(z.string()).optional(),
          background: z.boolean().optional(),
          input: z.union([z.string(), z.array(z.record(z.string(), z.unknown()))]),
          instructions: z.string().optional(),
          logit_bias: z.record(z.string(), z.number()).optional(),
          max_output_tokens: z.number().int().lte(2147483647).optional(),
          metadata: z.record(z.string(), z.string()).optional(),
          model: z.string().optional(),
          previous_response_id: z.string().optional(),
          store: z.boolean().optional(),
          stream: z.boolean().optional(),
          temperature: z.number().optional(),
          tool_choice: z
            .union([z.enum(["auto", "none", "required"]), z.record(z.string(), z.unknown())])
            .optional(),
          tools: z
            .array(
              z
                .object({
                  description: z.string().optional(),
                  name: z.string(),
                  parameters: z.record(z.string(), z.unknown()).optional(),
                  strict: z.boolean().optional(),
                  type: z.literal("function"),
                })
                .strict(),
            )
            .optional(),
          top_logprobs: z.number().int().lte(2147483647).optional(),
          top_p: z.number().optional(),
        })
        .strict(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaORResponseResource;

export const createResponse: Operation<Request, Response, "generate"> = {
  name: "create_response",
  description:
    "Generate in the OpenAI Responses format, which can store an answer and carry on from it. Returns the reply in data.output.",
  effect: "generate",
  groups: ["text"],
  sideDoors: [
    "request.metadata.mcp_servers",
    "request.metadata.mcp_prompt",
    "request.metadata.mcp_resources",
    "request.metadata.localai_assistant",
  ],
  mayAct: true,
  runs: { modelAt: "request.model", job: "chat" },
  stream: "responses",
  job: { kind: "response", id: "id", poll: "get_response", cancel: "cancel_response" },
  omit: [
    "object",
    "tool_choice",
    "parallel_tool_calls",
    "temperature",
    "top_p",
    "presence_penalty",
    "frequency_penalty",
    "top_logprobs",
    "max_output_tokens",
    "text",
    "truncation",
    "store",
    "background",
    "service_tier",
    "usage.input_tokens_details",
    "usage.output_tokens_details",
  ],
  method: "POST",
  path: "/v1/responses",
  documentedPath: "/v1/responses",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: {
    each: { at: "input_file", kind: "any" },
    textAt: "request.input",
    saves: { wordsAt: "data.output.content.text" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Prompt text, or a list of {role, content} items" },
          instructions: { type: "string", description: "Standing instructions for the model" },
          max_output_tokens: { type: "integer", description: "Reply length limit" },
          model: { type: "string", description: "Name from list_models" },
          previous_response_id: {
            type: "string",
            description: "Stored response to continue; only its own turn is recalled",
          },
        },
        required: ["input"],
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
          allowed_tools: {
            type: "array",
            description: "Names in tools that may be called this time",
            items: { type: "string" },
          },
          background: {
            type: "boolean",
            description: "Run as a job; always fails on LocalAI v4.9.0, so leave it out",
          },
          input: {
            description: "Prompt text, or a list of {role, content} items",
            anyOf: [
              { type: "string" },
              { type: "array", items: { type: "object", additionalProperties: true } },
            ],
          },
          instructions: { type: "string", description: "Standing instructions for the model" },
          logit_bias: {
            type: "object",
            description: "Token id to bias, from -100 (ban) to 100 (force)",
            additionalProperties: { type: "number" },
          },
          max_output_tokens: { type: "integer", description: "Reply length limit", maximum: 2147483647 },
          metadata: {
            type: "object",
            description: "Labels to keep; mcp_servers (comma list) picks the model's MCP servers",
            additionalProperties: { type: "string" },
          },
          model: { type: "string", description: "Name from list_models" },
          previous_response_id: {
            type: "string",
            description: "Stored response to continue; only its own turn is recalled",
          },
          store: { type: "boolean", description: "Keep for get_response and follow-ups; default true" },
          stream: { type: "boolean", description: "Report progress while generating" },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
          tool_choice: {
            description: "Whether to call a tool; {type: function, name} forces one",
            anyOf: [
              { type: "string", enum: ["auto", "none", "required"] },
              { type: "object", additionalProperties: true },
            ],
          },
          tools: {
            type: "array",
            description: "Functions on offer; without any, the model's own MCP tools run",
            items: {
              type: "object",
              properties: {
                description: { type: "string", description: "What it does and when to use it" },
                name: { type: "string", description: "Name to call it by" },
                parameters: {
                  type: "object",
                  description: "JSON Schema of its arguments",
                  additionalProperties: true,
                },
                strict: { type: "boolean", description: "Accepted but not enforced" },
                type: { type: "string", description: "Kind of tool", enum: ["function"] },
              },
              required: ["type", "name"],
              additionalProperties: false,
            },
          },
          top_logprobs: {
            type: "integer",
            description: "Likeliest alternatives to list per token",
            maximum: 2147483647,
          },
          top_p: { type: "number", description: "Probability mass sampled, 0 to 1" },
        },
        required: ["input"],
        additionalProperties: false,
      },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as input", type: "string" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.md", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
