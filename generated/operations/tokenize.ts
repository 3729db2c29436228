// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaTokenizeResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z.object({ content: z.string(), model: z.string().optional() }).strict(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaTokenizeResponse;

export const tokenize: Operation<Request, Response, "generate"> = {
  name: "tokenize",
  description: "Split a text into a model's tokens, or count them. Returns token ids in data.tokens.",
  effect: "generate",
  groups: ["text"],
  runs: { modelAt: "request.model", job: "chat" },
  method: "POST",
  path: "/v1/tokenize",
  documentedPath: "/v1/tokenize",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "input_file", kind: "any" }, textAt: "request.content", saves: {} },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          content: { type: "string", description: "Text to split into tokens" },
          model: { type: "string", description: "Model whose tokenizer to use, from list_models" },
        },
      },
      input_file: { type: "string", description: "Document to use as content" },
      each: { type: "string", description: "Folder or glob: runs once a file; save_as a .csv" },
      save_as: { type: "string", description: "Path such as out/a.csv" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          content: { type: "string", description: "Text to split into tokens" },
          model: { type: "string", description: "Model whose tokenizer to use, from list_models" },
        },
        required: ["content"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as content", type: "string" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
