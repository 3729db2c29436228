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
          clip_skip: z.number().int().lte(2147483647).optional(),
          file: z.string().optional(),
          files: z.array(z.string()).optional(),
          model: z.string().optional(),
          n: z.number().int().gte(1).lte(2147483647).optional(),
          negative_prompt: z.string().optional(),
          prompt: z.union([z.string(), z.array(z.string()).min(1)]),
          quality: z.string().optional(),
          ref_images: z.array(z.string()).optional(),
          response_format: z.enum(["url", "b64_json"]).optional(),
          seed: z.number().int().lte(2147483647).optional(),
          size: z.string().optional(),
          step: z.number().int().gte(1).lte(2147483647).optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const generateImage: Operation<Request, Response, "generate"> = {
  name: "generate_image",
  description: "Make a picture from a prompt. Returns the image and its saved_path.",
  effect: "generate",
  groups: ["images", "everyday"],
  runs: { modelAt: "request.model", seedAt: "request.seed", job: "image" },
  files: {
    "request.file": ["image", "base64"],
    "request.files": ["image", "base64"],
    "request.ref_images": ["image", "base64"],
  },
  makes: "image",
  listed: "by-default",
  method: "POST",
  path: "/v1/images/generations",
  documentedPath: "/v1/images/generations",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { saves: { media: "image" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          prompt: { type: "string", description: "What the picture shows; avoid |" },
          file: { type: "string", description: "Picture to restyle (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
          negative_prompt: { type: "string", description: "What to leave out" },
          size: { type: "string", description: "WIDTHxHEIGHT; default 512x512" },
        },
        required: ["prompt"],
      },
      save_as: { type: "string", description: "Path such as out/a.png" },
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
          clip_skip: {
            type: "integer",
            description: "Final text encoder layers to skip",
            maximum: 2147483647,
          },
          file: { type: "string", description: "Picture to restyle (path, URL or data URI)" },
          files: {
            type: "array",
            description:
              "Starting picture; only the first counts, and it replaces file (path, URL or data URI)",
            items: { type: "string" },
          },
          model: { type: "string", description: "Name from list_models" },
          n: { type: "integer", description: "How many pictures", minimum: 1, maximum: 2147483647 },
          negative_prompt: { type: "string", description: "What to leave out" },
          prompt: {
            description: "What the picture shows; avoid |",
            anyOf: [{ type: "string" }, { type: "array", minItems: 1, items: { type: "string" } }],
          },
          quality: { type: "string", description: "Step count as digits; words such as hd do nothing" },
          ref_images: {
            type: "array",
            description: "Reference pictures for editing models (path, URL or data URI)",
            items: { type: "string" },
          },
          response_format: {
            type: "string",
            description: "How LocalAI hands over the file; rarely needed",
            enum: ["url", "b64_json"],
          },
          seed: { type: "integer", description: "Fix for repeatable output", maximum: 2147483647 },
          size: { type: "string", description: "WIDTHxHEIGHT; default 512x512" },
          step: {
            type: "integer",
            description: "Diffusion steps; more is finer",
            minimum: 1,
            maximum: 2147483647,
          },
        },
        required: ["prompt"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      save_as: { description: "Path such as out/a.png", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
