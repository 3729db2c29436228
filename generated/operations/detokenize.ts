// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaDetokenizeResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({ model: z.string().optional(), tokens: z.array(z.number().int().lte(2147483647)) })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaDetokenizeResponse;

export const detokenize: Operation<Request, Response, "generate"> = {
  name: "detokenize",
  description: "Turn token ids back into text. Returns data.content.",
  effect: "generate",
  groups: ["text"],
  runs: { modelAt: "request.model", job: "chat" },
  method: "POST",
  path: "/v1/detokenize",
  documentedPath: "/v1/detokenize",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          model: { type: "string", description: "Model that made the tokens" },
          tokens: { type: "array", description: "Token ids from tokenize", items: { type: "integer" } },
        },
        required: ["tokens"],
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
          model: { type: "string", description: "Model that made the tokens" },
          tokens: {
            type: "array",
            description: "Token ids from tokenize",
            items: { type: "integer", maximum: 2147483647 },
          },
        },
        required: ["tokens"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
