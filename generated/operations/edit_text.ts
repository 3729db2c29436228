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
          grammar: z.string().optional(),
          ignore_eos: z.boolean().optional(),
          input: z.union([z.string(), z.array(z.string()).min(1)]),
          instruction: z.string(),
          logit_bias: z.record(z.string(), z.number()).optional(),
          logprobs: z.boolean().optional(),
          max_completion_tokens: z.number().int().lte(2147483647).optional(),
          max_tokens: z.number().int().lte(2147483647).optional(),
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
          rope_freq_base: z.number().optional(),
          rope_freq_scale: z.number().optional(),
          seed: z.number().int().lte(2147483647).optional(),
          stop: z.union([z.array(z.string()), z.string()]).optional(),
          temperature: z.number().optional(),
          top_k: z.number().int().lte(2147483647).optional(),
          top_logprobs: z.number().int().lte(2147483647).optional(),
          top_p: z.number().optional(),
          typical_p: z.number().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const editText: Operation<Request, Response, "generate"> = {
  name: "edit_text",
  description: "Rewrite a text by an instruction. Returns the new text in data.choices.",
  effect: "generate",
  groups: ["text"],
  runs: { modelAt: "request.model", seedAt: "request.seed", job: "chat" },
  method: "POST",
  path: "/v1/edits",
  documentedPath: "/v1/edits",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: {
    each: { at: "input_file", kind: "any" },
    textAt: "request.input",
    saves: { wordsAt: "data.choices.text" },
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
        required: ["instruction"],
      },
      input_file: { type: "string", description: "Document to use as input" },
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
          max_completion_tokens: {
            type: "integer",
            description: "Same as max_tokens, and wins over it",
            maximum: 2147483647,
          },
          max_tokens: { type: "integer", description: "Reply length limit", maximum: 2147483647 },
          metadata: {
            type: "object",
            description: "Values for the model's prompt template",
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
          rope_freq_base: { type: "number", description: "RoPE base frequency; best left to the model" },
          rope_freq_scale: { type: "number", description: "RoPE frequency scale; best left to the model" },
          seed: { type: "integer", description: "Fix for repeatable output", maximum: 2147483647 },
          stop: {
            description: "Texts that end the reply",
            anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }],
          },
          temperature: { type: "number", description: "Randomness; 0 is steadiest" },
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
        required: ["input", "instruction"],
        additionalProperties: false,
      },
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
