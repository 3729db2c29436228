// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaVoiceVerifyResponse } from "../types.js";

export type Request = {
  request: {
    anti_spoofing?: boolean;
    audio1: string;
    audio2: string;
    model?: string;
    threshold?: number;
  };
};

export type Response = SchemaVoiceVerifyResponse;

export const verifySpeakers = defineOperation<Request, Response>({
  name: "verify_speakers",
  description: "Check whether two recordings have the same speaker. Returns data.verified.",
  effect: "generate",
  groups: ["voices", "audio"],
  files: { "request.audio1": ["audio", "base64"], "request.audio2": ["audio", "base64"] },
  listed: "by-default",
  method: "POST",
  path: "/v1/voice/verify",
  documentedPath: "/v1/voice/verify",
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
          audio1: { type: "string", description: "First recording (path, URL or data URI)" },
          audio2: { type: "string", description: "Second recording (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
        },
        required: ["audio1", "audio2"],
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
          anti_spoofing: {
            type: "boolean",
            description: "Ask for a fake-voice check; no verdict is returned",
          },
          audio1: { type: "string", description: "First recording (path, URL or data URI)" },
          audio2: { type: "string", description: "Second recording (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
          threshold: { type: "number", description: "Largest distance that matches" },
        },
        required: ["audio1", "audio2"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
