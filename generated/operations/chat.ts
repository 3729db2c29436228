// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          backend: z.string().optional(),
          batch: z.number().int().lte(2147483647).optional(),
          echo: z.boolean().optional(),
          frequency_penalty: z.number().optional(),
          function_call: z.union([z.string(), z.record(z.string(), z.unknown())]).optional(),
          functions: z
            .array(
              z
                .object({
                  description: z.string().optional(),
                  name: z.string(),
                  parameters: z.record(z.string(), z.unknown()).optional(),
                  strict: z.boolean().optional(),
                })
                .strict(),
            )
            .optional(),
          grammar: z.string().optional(),
          grammar_json_functions: z.record(z.string(), z.unknown()).optional(),
          ignore_eos: z.boolean().optional(),
          logit_bias: z.record(z.string(), z.number()).optional(),
          logprobs: z.boolean().optional(),
          max_completion_tokens: z.number().int().lte(2147483647).optional(),
          max_tokens: z.number().int().lte(2147483647).optional(),
          messages: z
            .array(
              z
                .object({
                  content: z.union([z.string(), z.array(z.record(z.string(), z.unknown()))]).optional(),
                  function_call: z
                    .object({ arguments: z.string().optional(), name: z.string().optional() })
                    .strict()
                    .optional(),
                  name: z.string().optional(),
                  reasoning: z.string().optional(),
                  role: z.string(),
                  tool_call_id: z.string().optional(),
                  tool_calls: z
                    .array(
                      z
                        .object({
                          function: z
                            .object({ arguments: z.string().optional(), name: z.string().optional() })
                            .strict()
                            .optional(),
                          id: z.string().optional(),
                          index: z.number().int().lte(2147483647).optional(),
                          type: z.string().optional(),
                        })
                        .strict(),
                    )
                    .optional(),
                  reasoning_content: z.string().optional(),
                })
                .strict(),
            )
            .min(1),
          metadata: z.record(z.string(), z.string()).optional(),
          min_p: z.number().optional(),
          model: z.string().optional(),
          n: z.number().int().gte(1).lte(2147483647).optional(),
          n_keep: z.number().int().lte(2147483647).optional(),
          negative_prompt: z.string().optional(),
          negative_prompt_scale: z.number().optional(),
          presence_penalty: z.number().optional(),
          reasoning_effort: z.string().optional(),
          repeat_penalty: z.number().optional(),
          response_format: z
            .object({
              type: z.enum(["text", "json_object", "json_schema"]),
              json_schema: z.record(z.string(), z.unknown()).optional(),
            })
            .strict()
            .optional(),
          rope_freq_base: z.number().optional(),
          rope_freq_scale: z.number().optional(),
          seed: z.number().int().lte(2147483647).optional(),
          stop: z.union([z.array(z.string()), z.string()]).optional(),
          stream: z.boolean().optional(),
          stream_options: z.object({ include_usage: z.boolean().optional() }).strict().optional(),
          temperature: z.number().optional(),
          tool_choice: z
            .union([z.enum(["auto", "none", "required"]), z.record(z.string(), z.unknown())])
            .optional(),
          tools: z
            .array(
              z
                .object({
                  function: z
                    .object({
                      description: z.string().optional(),
                      name: z.string(),
                      parameters: z.record(z.string(), z.unknown()).optional(),
                      strict: z.boolean().optional(),
                    })
                    .strict(),
                  type: z.string().optional(),
                })
                .strict(),
            )
            .optional(),
          top_k: z.number().int().lte(2147483647).optional(),
          top_logprobs: z.number().int().lte(2147483647).optional(),
          top_p: z.number().optional(),
          typical_p: z.number().optional(),
        })
        .strict(),
      attachments: z.array(z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const chat: Operation<Request, Response, "generate"> = {
  name: "chat",
  description: "Ask a language or vision model. Returns the reply in data.choices.",
  effect: "generate",
  groups: ["text", "vision", "everyday"],
  otherNames: { input_file: "attachments" },
  refuses: {
    "request.metadata.localai_assistant":
      "it would let the model delete and install unasked. Use this server's own tools",
  },
  sideDoors: [
    "request.metadata.mcp_servers",
    "request.metadata.mcp_prompt",
    "request.metadata.mcp_resources",
    "request.metadata.localai_assistant",
  ],
  alsoAt: ["POST /api/chat"],
  runs: { modelAt: "request.model", seedAt: "request.seed", job: "chat" },
  stream: "chat",
  listed: "by-default",
  method: "POST",
  path: "/v1/chat/completions",
  documentedPath: "/v1/chat/completions",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "attachments", kind: "any" }, saves: { wordsAt: "data.choices.message.content" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          messages: {
            type: "array",
            description: "Conversation so far",
            items: {
              type: "object",
              properties: {
                role: { type: "string", description: "system, user, assistant or tool" },
                content: { type: "string", description: "Message text" },
              },
              required: ["role"],
            },
          },
          max_tokens: { type: "integer", description: "Reply length limit" },
          model: { type: "string", description: "Name from list_models" },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
        },
        required: ["messages"],
      },
      attachments: {
        type: "array",
        description: "Paths or URLs of images, audio, video or documents",
        items: { type: "string" },
      },
      each: { type: "string", description: "Folder or glob: runs once a file; save_as a .csv" },
      save_as: { type: "string", description: "Path such as out/a.md" },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          backend: { type: "string", description: "Engine to use in place of the model's own" },
          batch: { type: "integer", description: "Prompt tokens processed at a time", maximum: 2147483647 },
          echo: { type: "boolean", description: "Repeat the prompt before the output" },
          frequency_penalty: {
            type: "number",
            description: "Higher discourages tokens the more often they appeared",
          },
          function_call: {
            description: "Old form of tool_choice: auto, none or {name}",
            anyOf: [{ type: "string" }, { type: "object", additionalProperties: true }],
          },
          functions: {
            type: "array",
            description: "Old form of tools",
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
                strict: {
                  type: "boolean",
                  description: "Force a call that fits the schema, ruling out plain replies",
                },
              },
              required: ["name"],
              additionalProperties: false,
            },
          },
          grammar: { type: "string", description: "GBNF grammar that the output must follow" },
          grammar_json_functions: {
            type: "object",
            description: "JSON schemas under oneOf or anyOf that the output must match",
            additionalProperties: true,
          },
          ignore_eos: { type: "boolean", description: "Write on past the end token; set max_tokens too" },
          logit_bias: {
            type: "object",
            description: "Token id to bias, from -100 (ban) to 100 (force)",
            additionalProperties: { type: "number" },
          },
          logprobs: { type: "boolean", description: "Return each token's log probability" },
          max_completion_tokens: {
            type: "integer",
            description: "Same as max_tokens, and wins over it",
            maximum: 2147483647,
          },
          max_tokens: { type: "integer", description: "Reply length limit", maximum: 2147483647 },
          messages: {
            type: "array",
            description: "Conversation so far",
            minItems: 1,
            items: {
              type: "object",
              properties: {
                content: {
                  description: "Message text",
                  anyOf: [
                    { type: "string" },
                    { type: "array", items: { type: "object", additionalProperties: true } },
                  ],
                },
                function_call: {
                  type: "object",
                  description: "Old form of tool_calls",
                  properties: {
                    arguments: { type: "string", description: "Its arguments as JSON text" },
                    name: { type: "string", description: "Function that was called" },
                  },
                  additionalProperties: false,
                },
                name: { type: "string", description: "Name of the speaker or answering tool" },
                reasoning: { type: "string", description: "The assistant's earlier thinking" },
                role: { type: "string", description: "system, user, assistant or tool" },
                tool_call_id: {
                  type: "string",
                  description: "Id of the call that this tool message answers",
                },
                tool_calls: {
                  type: "array",
                  description: "Calls that the assistant made in this turn",
                  items: {
                    type: "object",
                    properties: {
                      function: {
                        type: "object",
                        description: "What was called",
                        properties: {
                          arguments: { type: "string", description: "Its arguments as JSON text" },
                          name: { type: "string", description: "Function that was called" },
                        },
                        additionalProperties: false,
                      },
                      id: { type: "string", description: "Id that the model gave the call" },
                      index: {
                        type: "integer",
                        description: "Position among the turn's calls, from 0",
                        maximum: 2147483647,
                      },
                      type: { type: "string", description: "Always function" },
                    },
                    additionalProperties: false,
                  },
                },
                reasoning_content: { type: "string", description: "Other spelling of reasoning" },
              },
              required: ["role"],
              additionalProperties: false,
            },
          },
          metadata: {
            type: "object",
            description: "mcp_servers (comma list) switches on the model's own MCP tools",
            additionalProperties: { type: "string" },
          },
          min_p: { type: "number", description: "Drop tokens below this fraction of the likeliest one" },
          model: { type: "string", description: "Name from list_models" },
          n: { type: "integer", description: "How many answers, up to 16", minimum: 1, maximum: 2147483647 },
          n_keep: {
            type: "integer",
            description: "Prompt tokens to keep when the context overflows",
            maximum: 2147483647,
          },
          negative_prompt: { type: "string", description: "Text to steer away from; few backends use it" },
          negative_prompt_scale: { type: "number", description: "Strength of negative_prompt" },
          presence_penalty: { type: "number", description: "Higher discourages any token already used" },
          reasoning_effort: { type: "string", description: "none, minimal, low, medium or high" },
          repeat_penalty: { type: "number", description: "Above 1 discourages repetition" },
          response_format: {
            type: "object",
            description: "Force JSON output",
            properties: {
              type: {
                type: "string",
                description: "Kind of output",
                enum: ["text", "json_object", "json_schema"],
              },
              json_schema: {
                type: "object",
                description: "{name, schema}; needed for type json_schema",
                additionalProperties: true,
              },
            },
            required: ["type"],
            additionalProperties: false,
          },
          rope_freq_base: { type: "number", description: "RoPE base frequency; best left to the model" },
          rope_freq_scale: { type: "number", description: "RoPE frequency scale; best left to the model" },
          seed: { type: "integer", description: "Fix for repeatable output", maximum: 2147483647 },
          stop: {
            description: "Texts that end the reply",
            anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }],
          },
          stream: { type: "boolean", description: "Report progress while generating" },
          stream_options: {
            type: "object",
            description: "Applies only with stream",
            properties: {
              include_usage: { type: "boolean", description: "End the stream with token counts" },
            },
            additionalProperties: false,
          },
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
            description: "Functions the model may ask for",
            items: {
              type: "object",
              properties: {
                function: {
                  type: "object",
                  description: "The function on offer",
                  properties: {
                    description: { type: "string", description: "What it does and when to use it" },
                    name: { type: "string", description: "Name to call it by" },
                    parameters: {
                      type: "object",
                      description: "JSON Schema of its arguments",
                      additionalProperties: true,
                    },
                    strict: {
                      type: "boolean",
                      description: "Force a call that fits the schema, ruling out plain replies",
                    },
                  },
                  required: ["name"],
                  additionalProperties: false,
                },
                type: { type: "string", description: "Always function" },
              },
              required: ["function"],
              additionalProperties: false,
            },
          },
          top_k: {
            type: "integer",
            description: "Sample among this many likeliest tokens",
            maximum: 2147483647,
          },
          top_logprobs: {
            type: "integer",
            description: "Alternatives to list per token",
            maximum: 2147483647,
          },
          top_p: { type: "number", description: "Probability mass sampled, 0 to 1" },
          typical_p: { type: "number", description: "Typical sampling mass; 1 turns it off" },
        },
        required: ["messages"],
        additionalProperties: false,
      },
      attachments: {
        type: "array",
        description: "Paths or URLs of images, audio, video or documents",
        items: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.md", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
