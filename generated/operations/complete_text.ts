// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

export type Request = {
  request: {
    backend?: string;
    batch?: number;
    echo?: boolean;
    frequency_penalty?: number;
    grammar?: string;
    ignore_eos?: boolean;
    logit_bias?: Record<string, number>;
    logprobs?: boolean;
    max_completion_tokens?: number;
    max_tokens?: number;
    metadata?: Record<string, string>;
    min_p?: number;
    model?: string;
    n?: number;
    n_keep?: number;
    negative_prompt?: string;
    negative_prompt_scale?: number;
    presence_penalty?: number;
    prompt: string | string[];
    reasoning_effort?: string;
    repeat_penalty?: number;
    response_format?: {
      type: "text" | "json_object";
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
    top_k?: number;
    top_logprobs?: number;
    top_p?: number;
    typical_p?: number;
  };
};

export type Response = SchemaOpenAIResponse;

export const completeText = defineOperation<Request, Response>({
  name: "complete_text",
  description: "Continue a prompt with no chat template. Returns the text in data.choices.",
  effect: "generate",
  groups: ["text"],
  alsoAt: ["POST /v1/engines/{model}/completions", "POST /api/generate"],
  stream: "completion",
  listed: "by-default",
  method: "POST",
  path: "/v1/completions",
  documentedPath: "/v1/completions",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          prompt: { type: "string", description: "Text to continue" },
          max_tokens: { type: "integer", description: "Reply length limit" },
          model: { type: "string", description: "Name from list_models" },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
        },
        required: ["prompt"],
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
          grammar: { type: "string", description: "GBNF grammar that the output must follow" },
          ignore_eos: { type: "boolean", description: "Write on past the end token; set max_tokens too" },
          logit_bias: {
            type: "object",
            description: "Token id to bias, from -100 (ban) to 100 (force)",
            additionalProperties: { type: "number" },
          },
          logprobs: { type: "boolean", description: "Return each token's log probability" },
          max_completion_tokens: { type: "integer", description: "Same as max_tokens, and wins over it" },
          max_tokens: { type: "integer", description: "Reply length limit" },
          metadata: {
            type: "object",
            description: "Values for the model's prompt template",
            additionalProperties: { type: "string" },
          },
          min_p: { type: "number", description: "Drop tokens below this fraction of the likeliest one" },
          model: { type: "string", description: "Name from list_models" },
          n: { type: "integer", description: "How many answers; default 1", minimum: 1 },
          n_keep: { type: "integer", description: "Prompt tokens to keep when the context overflows" },
          negative_prompt: { type: "string", description: "Text to steer away from; few backends use it" },
          negative_prompt_scale: { type: "number", description: "Strength of negative_prompt" },
          presence_penalty: { type: "number", description: "Higher discourages any token already used" },
          prompt: {
            description: "Text to continue",
            anyOf: [{ type: "string" }, { type: "array", minItems: 1, items: { type: "string" } }],
          },
          reasoning_effort: { type: "string", description: "none, minimal, low, medium or high" },
          repeat_penalty: { type: "number", description: "Above 1 discourages repetition" },
          response_format: {
            type: "object",
            description: "Force JSON output",
            properties: {
              type: { type: "string", description: "Kind of output", enum: ["text", "json_object"] },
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
          top_k: { type: "integer", description: "Sample among this many likeliest tokens" },
          top_logprobs: { type: "integer", description: "Alternatives to list per token; needs logprobs" },
          top_p: { type: "number", description: "Probability mass sampled, 0 to 1" },
          typical_p: { type: "number", description: "Typical sampling mass; 1 turns it off" },
        },
        required: ["prompt"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
