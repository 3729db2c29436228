// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          background: z.enum(["auto", "keep", "black", "white"]).optional(),
          cfg_scale: z.number().optional(),
          image: z.string(),
          model: z.string().optional(),
          params: z.record(z.string(), z.string()).optional(),
          quality: z.enum(["auto", "coarse", "512", "1024"]).optional(),
          response_format: z.enum(["url", "b64_json"]).optional(),
          seed: z.number().int().lte(2147483647).optional(),
          step: z.number().int().lte(2147483647).optional(),
          texture_steps: z.number().int().lte(2147483647).optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const generate3dAsset: Operation<Request, Response, "generate"> = {
  name: "generate_3d_asset",
  description: "Make a 3D mesh from a picture. Returns a GLB file's saved_path.",
  effect: "generate",
  groups: ["3d"],
  runs: { modelAt: "request.model", seedAt: "request.seed", job: "3d" },
  files: { "request.image": ["image", "base64"] },
  makes: "mesh",
  listed: "by-default",
  method: "POST",
  path: "/3d/generations",
  documentedPath: "/3d/generations",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "request.image", kind: "image" }, saves: { media: "mesh" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          image: { type: "string", description: "Picture of one object (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
          quality: {
            type: "string",
            description: "Mesh resolution",
            enum: ["auto", "coarse", "512", "1024"],
          },
        },
        required: ["image"],
      },
      save_as: { type: "string", description: "Path such as out/a.glb" },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          background: {
            type: "string",
            description: "Treatment of the picture's backdrop",
            enum: ["auto", "keep", "black", "white"],
          },
          cfg_scale: { type: "number", description: "Higher follows the picture more closely; default 7.5" },
          image: { type: "string", description: "Picture of one object (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
          params: {
            type: "object",
            description: "Extra settings that the model's backend defines",
            additionalProperties: { type: "string" },
          },
          quality: {
            type: "string",
            description: "Mesh resolution",
            enum: ["auto", "coarse", "512", "1024"],
          },
          response_format: {
            type: "string",
            description: "How LocalAI hands over the file; rarely needed",
            enum: ["url", "b64_json"],
          },
          seed: { type: "integer", description: "Above 0 for repeatable output", maximum: 2147483647 },
          step: { type: "integer", description: "Shape sampling steps; default 12", maximum: 2147483647 },
          texture_steps: {
            type: "integer",
            description: "Texture sampling steps; default 12",
            maximum: 2147483647,
          },
        },
        required: ["image"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.glb", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
