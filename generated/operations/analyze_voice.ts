// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaVoiceAnalyzeResponse } from "../types.js";

export type Request = {
  request: {
    actions?: ("age" | "gender" | "emotion")[];
    audio: string;
    model?: string;
  };
};

export type Response = SchemaVoiceAnalyzeResponse;

export const analyzeVoice = defineOperation<Request, Response>({
  name: "analyze_voice",
  description: "Estimate a speaker's age, gender and emotion. Returns data.segments.",
  effect: "generate",
  groups: ["voices", "audio"],
  files: { "request.audio": ["audio", "base64"] },
  listed: "by-default",
  method: "POST",
  path: "/v1/voice/analyze",
  documentedPath: "/v1/voice/analyze",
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
          audio: { type: "string", description: "Recording of the speaker (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
        },
        required: ["audio"],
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
          actions: {
            type: "array",
            description: "Traits to estimate",
            items: { type: "string", enum: ["age", "gender", "emotion"] },
          },
          audio: { type: "string", description: "Recording of the speaker (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
        },
        required: ["audio"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
