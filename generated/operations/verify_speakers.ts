// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaVoiceVerifyResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          anti_spoofing: z.boolean().optional(),
          audio1: z.string(),
          audio2: z.string(),
          model: z.string().optional(),
          threshold: z.number().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaVoiceVerifyResponse;

export const verifySpeakers: Operation<Request, Response, "generate"> = {
  name: "verify_speakers",
  description: "Check whether two recordings have the same speaker. Returns data.verified.",
  effect: "generate",
  groups: ["voices", "audio"],
  runs: { modelAt: "request.model", job: "speaker_recognition" },
  files: { "request.audio1": ["audio", "base64"], "request.audio2": ["audio", "base64"] },
  listed: "by-default",
  method: "POST",
  path: "/v1/voice/verify",
  documentedPath: "/v1/voice/verify",
  parameters: { request: { in: "body" } },
  wrapper: "request",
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
