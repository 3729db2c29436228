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
    input: string | string[];
    instruction: string;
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
    reasoning_effort?: string;
    repeat_penalty?: number;
    rope_freq_base?: number;
    rope_freq_scale?: number;
    seed?: number;
    stop?: string[] | string;
    temperature?: number;
    top_k?: number;
    top_logprobs?: number;
    top_p?: number;
    typical_p?: number;
  };
};

export type Response = SchemaOpenAIResponse;

export const editText = defineOperation<Request, Response>({
  name: "edit_text",
  description: "Rewrite a text by an instruction. Returns the new text in data.choices.",
  effect: "generate",
  groups: ["text"],
  method: "POST",
  path: "/v1/edits",
  documentedPath: "/v1/edits",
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
          input: { type: "string", description: "Text to change, or a list" },
          instruction: { type: "string", description: "How to change the text" },
          model: { type: "string", description: "Name from list_models" },
        },
        required: ["input", "instruction"],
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
          input: {
            description: "Text to change, or a list",
            anyOf: [{ type: "string" }, { type: "array", minItems: 1, items: { type: "string" } }],
          },
          instruction: { type: "string", description: "How to change the text" },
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
          reasoning_effort: { type: "string", description: "none, minimal, low, medium or high" },
          repeat_penalty: { type: "number", description: "Above 1 discourages repetition" },
          rope_freq_base: { type: "number", description: "RoPE base frequency; best left to the model" },
          rope_freq_scale: { type: "number", description: "RoPE frequency scale; best left to the model" },
          seed: { type: "integer", description: "Fix for repeatable output" },
          stop: {
            description: "Texts that end the reply",
            anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }],
          },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
          top_k: { type: "integer", description: "Sample among this many likeliest tokens" },
          top_logprobs: { type: "integer", description: "Alternatives to list per token; needs logprobs" },
          top_p: { type: "number", description: "Probability mass sampled, 0 to 1" },
          typical_p: { type: "number", description: "Typical sampling mass; 1 turns it off" },
        },
        required: ["input", "instruction"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
