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
          encoding_format: z.enum(["float", "base64"]).optional(),
          input: z
            .union([
              z.string(),
              z.array(z.string()).min(1),
              z.array(z.array(z.number().int().lte(2147483647))).min(1),
            ])
            .optional(),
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
            .optional(),
          model: z.string().optional(),
          pooling: z.enum(["backend", "mean", "last", "decayed_mean"]).optional(),
          pooling_half_life_tokens: z.number().int().gte(0).lte(2147483647).optional(),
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

export const embed: Operation<Request, Response, "generate"> = {
  name: "embed",
  description: "Turn text into embedding vectors. Returns a preview, with the whole vectors at saved_path.",
  effect: "generate",
  groups: ["text", "retrieval"],
  alsoAt: ["POST /v1/engines/{model}/embeddings", "POST /api/embed", "POST /api/embeddings"],
  runs: { modelAt: "request.model", job: "embeddings", vectors: true },
  needsOneOf: ["input", "messages"],
  vectors: true,
  method: "POST",
  path: "/v1/embeddings",
  documentedPath: "/v1/embeddings",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: {
    each: { at: "input_file", kind: "any" },
    textAt: "request.input",
    saves: { rowsAt: "data.data" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Text, or a list for one vector each" },
          model: { type: "string", description: "Embedding model from list_models" },
        },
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
          encoding_format: {
            type: "string",
            description: "base64 packs each vector as little-endian float32",
            enum: ["float", "base64"],
          },
          input: {
            description: "Text, or a list for one vector each",
            anyOf: [
              { type: "string" },
              { type: "array", minItems: 1, items: { type: "string" } },
              {
                type: "array",
                minItems: 1,
                items: { type: "array", items: { type: "integer", maximum: 2147483647 } },
              },
            ],
          },
          messages: {
            type: "array",
            description: "Conversation to embed as one vector, in place of input",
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
          model: { type: "string", description: "Embedding model from list_models" },
          pooling: {
            type: "string",
            description: "How token vectors combine into one; default from the model's config",
            enum: ["backend", "mean", "last", "decayed_mean"],
          },
          pooling_half_life_tokens: {
            type: "integer",
            description: "Distance at which a token's weight halves; decayed_mean only",
            minimum: 0,
            maximum: 2147483647,
          },
        },
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as input", type: "string" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
