// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

export type Request = {
  request?: {
    audio?: string;
    cfg_scale?: number;
    end_image?: string;
    fps?: number;
    height?: number;
    model?: string;
    negative_prompt?: string;
    num_frames?: number;
    params?: Record<string, string>;
    prompt?: string;
    response_format?: "url" | "b64_json";
    seed?: number;
    start_image?: string;
    step?: number;
    width?: number;
  };
};

export type Response = SchemaOpenAIResponse;

export const generateVideo = defineOperation<Request, Response>({
  name: "generate_video",
  description: "Make a video from a prompt or a picture. Returns its saved_path.",
  effect: "generate",
  groups: ["video"],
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
          model: { type: "string", description: "Name from list_models" },
          num_frames: { type: "integer", description: "Length; seconds times fps" },
          prompt: { type: "string", description: "What the video shows" },
          start_image: { type: "string", description: "First frame (path, URL or data URI)" },
        },
      },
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
          fps: { type: "integer", description: "Frames per second" },
          height: { type: "integer", description: "In pixels" },
          model: { type: "string", description: "Name from list_models" },
          negative_prompt: { type: "string", description: "What to leave out" },
          num_frames: { type: "integer", description: "Length; seconds times fps" },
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
          seed: { type: "integer", description: "Fix for repeatable output" },
          start_image: { type: "string", description: "First frame (path, URL or data URI)" },
          step: { type: "integer", description: "Diffusion steps; more is finer" },
          width: { type: "integer", description: "In pixels" },
        },
        additionalProperties: false,
      },
    },
    additionalProperties: false,
  },
});
