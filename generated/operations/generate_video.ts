// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          audio: z.string().optional(),
          cfg_scale: z.number().optional(),
          end_image: z.string().optional(),
          fps: z.number().int().lte(2147483647).optional(),
          height: z.number().int().lte(2147483647).optional(),
          model: z.string().optional(),
          negative_prompt: z.string().optional(),
          num_frames: z.number().int().lte(2147483647).optional(),
          params: z.record(z.string(), z.string()).optional(),
          prompt: z.string().optional(),
          response_format: z.enum(["url", "b64_json"]).optional(),
          seed: z.number().int().lte(2147483647).optional(),
          start_image: z.string().optional(),
          step: z.number().int().lte(2147483647).optional(),
          width: z.number().int().lte(2147483647).optional(),
        })
        .strict()
        .optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const generateVideo: Operation<Request, Response, "generate"> = {
  name: "generate_video",
  description: "Make a video from a prompt or a picture. Returns its saved_path.",
  effect: "generate",
  groups: ["video", "everyday"],
  runs: { modelAt: "request.model", seedAt: "request.seed", job: "video" },
  files: {
    "request.start_image": ["image", "base64"],
    "request.end_image": ["image", "base64"],
    "request.audio": ["audio", "base64"],
  },
  makes: "video",
  listed: "by-default",
  method: "POST",
  path: "/video",
  documentedPath: "/video",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "request.start_image", kind: "image" }, saves: { media: "video" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          model: { type: "string", description: "Name from list_models" },
          num_frames: { type: "integer", description: "Length; seconds times fps" },
          prompt: { type: "string", description: "What the video shows" },
          start_image: { type: "string", description: "First frame (path, URL or data URI)" },
        },
      },
      save_as: { type: "string", description: "Path such as out/a.mp4" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          audio: { type: "string", description: "Sound that drives the motion (path, URL or data URI)" },
          cfg_scale: { type: "number", description: "Higher follows the prompt more closely" },
          end_image: { type: "string", description: "Last frame (path, URL or data URI)" },
          fps: { type: "integer", description: "Frames per second", maximum: 2147483647 },
          height: { type: "integer", description: "In pixels", maximum: 2147483647 },
          model: { type: "string", description: "Name from list_models" },
          negative_prompt: { type: "string", description: "What to leave out" },
          num_frames: { type: "integer", description: "Length; seconds times fps", maximum: 2147483647 },
          params: {
            type: "object",
            description: "Extra settings that the model's backend defines",
            additionalProperties: { type: "string" },
          },
          prompt: { type: "string", description: "What the video shows" },
          response_format: {
            type: "string",
            description: "How LocalAI hands over the file; rarely needed",
            enum: ["url", "b64_json"],
          },
          seed: { type: "integer", description: "Fix for repeatable output", maximum: 2147483647 },
          start_image: { type: "string", description: "First frame (path, URL or data URI)" },
          step: { type: "integer", description: "Diffusion steps; more is finer", maximum: 2147483647 },
          width: { type: "integer", description: "In pixels", maximum: 2147483647 },
        },
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.mp4", type: "string" },
    },
    additionalProperties: false,
  },
  validator,
};
