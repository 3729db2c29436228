// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

export type Request = {
  request: {
    backend?: string;
    batch?: number;
    echo?: boolean;
    frequency_penalty?: number;
    function_call?: string | Record<string, unknown>;
    functions?: {
      description?: string;
      name: string;
      parameters?: Record<string, unknown>;
      strict?: boolean;
    }[];
    grammar?: string;
    grammar_json_functions?: Record<string, unknown>;
    ignore_eos?: boolean;
    logit_bias?: Record<string, number>;
    logprobs?: boolean;
    max_completion_tokens?: number;
    max_tokens?: number;
    messages: {
      content?: string | Record<string, unknown>[];
      function_call?: {
        arguments?: string;
        name?: string;
      };
      name?: string;
      reasoning?: string;
      role: string;
      tool_call_id?: string;
      tool_calls?: {
        function?: {
          arguments?: string;
          name?: string;
        };
        id?: string;
        index?: number;
        type?: string;
      }[];
      reasoning_content?: string;
    }[];
    metadata?: Record<string, string>;
    min_p?: number;
    model?: string;
    n?: number;
    n_keep?: number;
    negative_prompt?: string;
    negative_prompt_scale?: number;
    presence_penalty?: number;
    reasoning_effort?: string;
    repeat_penalty?: number;
    response_format?: {
      type: "text" | "json_object" | "json_schema";
      json_schema?: Record<string, unknown>;
    };
    rope_freq_base?: number;
    rope_freq_scale?: number;
    seed?: number;
    stop?: string[] | string;
    stream?: boolean;
    stream_options?: {
      include_usage?: boolean;
    };
    temperature?: number;
    tool_choice?: "auto" | "none" | "required" | Record<string, unknown>;
    tools?: {
      function: {
        description?: string;
        name: string;
        parameters?: Record<string, unknown>;
        strict?: boolean;
      };
      type?: string;
    }[];
    top_k?: number;
    top_logprobs?: number;
    top_p?: number;
    typical_p?: number;
  };
  attachments?: string[];
};

export type Response = SchemaOpenAIResponse;

export const chatWithMcpTools = defineOperation<Request, Response>({
  name: "chat_with_mcp_tools",
  description:
    "Chat with a model that may call the MCP tools in its own LocalAI config, which can act. Returns the reply in data.choices.",
  effect: "change",
  groups: ["text", "agents"],
  verbatim: true,
  refuses: {
    "request.metadata.localai_assistant":
      "it would let the model delete and install unasked. Use this server's own tools",
  },
  alsoAt: [
    "POST /mcp/v1/chat/completions",
    "GET /v1/mcp/servers/{model}",
    "GET /v1/mcp/prompts/{model}",
    "GET /v1/mcp/resources/{model}",
  ],
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  conversation: "chat",
  stream: "chat",
  switch: "mcp",
  method: "POST",
  path: "/v1/mcp/chat/completions",
  documentedPath: "/v1/mcp/chat/completions",
  parameters: { request: { in: "body" } },
  wrapper: "request",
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
          model: { type: "string", description: "Model that has MCP servers configured" },
        },
        required: ["messages"],
      },
      attachments: {
        type: "array",
        description: "Paths or URLs of images, audio, video or text",
        items: { type: "string" },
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
          backend: { type: "string", description: "Engine to use in place of the model's own" },
          batch: { type: "integer", description: "Prompt tokens processed at a time" },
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
          max_completion_tokens: { type: "integer", description: "Same as max_tokens, and wins over it" },
          max_tokens: { type: "integer", description: "Reply length limit" },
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
                      index: { type: "integer", description: "Position among the turn's calls, from 0" },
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
            description: "mcp_servers (comma list) narrows the servers used; default all",
            additionalProperties: { type: "string" },
          },
          min_p: { type: "number", description: "Drop tokens below this fraction of the likeliest one" },
          model: { type: "string", description: "Model that has MCP servers configured" },
          n: { type: "integer", description: "How many answers; default 1", minimum: 1 },
          n_keep: { type: "integer", description: "Prompt tokens to keep when the context overflows" },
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
          seed: { type: "integer", description: "Fix for repeatable output" },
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
          top_k: { type: "integer", description: "Sample among this many likeliest tokens" },
          top_logprobs: { type: "integer", description: "Alternatives to list per token; needs logprobs" },
          top_p: { type: "number", description: "Probability mass sampled, 0 to 1" },
          typical_p: { type: "number", description: "Typical sampling mass; 1 turns it off" },
        },
        required: ["messages"],
        additionalProperties: false,
      },
      attachments: {
        type: "array",
        description: "Paths or URLs of images, audio, video or text",
        items: { type: "string" },
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
