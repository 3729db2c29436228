// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    backend?: string;
    input: string;
    instructions?: string;
    language?: string;
    model?: string;
    params?: Record<string, string>;
    response_format?: "wav" | "mp3" | "aac" | "flac" | "opus";
    sample_rate?: number;
    speed?: number;
    stream?: boolean;
    voice?: string;
  };
};

export type Response = string;

export const textToSpeechLegacy = defineOperation<Request, Response>({
  name: "text_to_speech_legacy",
  description:
    "The same as text_to_speech, on LocalAI's older /tts route. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio"],
  alsoAt: ["POST /v1/audio/speech"],
  makes: "audio",
  method: "POST",
  path: "/tts",
  documentedPath: "/tts",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Text to speak" },
          model: { type: "string", description: "Name from list_models" },
          voice: { type: "string", description: "Speaker name or localai://voice-profiles/ID" },
        },
        required: ["input"],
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
          backend: { type: "string", description: "Engine to use if the model's config names none" },
          input: { type: "string", description: "Text to speak" },
          instructions: { type: "string", description: "Tone or speaking style" },
          language: { type: "string", description: "Code such as en" },
          model: { type: "string", description: "Name from list_models" },
          params: {
            type: "object",
            description: "Extra settings that the model's backend defines",
            additionalProperties: { type: "string" },
          },
          response_format: {
            type: "string",
            description: "Default wav",
            enum: ["wav", "mp3", "aac", "flac", "opus"],
          },
          sample_rate: { type: "integer", description: "Resample the output to this many Hz", minimum: 0 },
          speed: { type: "number", description: "1 is normal", minimum: 0.25, maximum: 4 },
          stream: { type: "boolean", description: "Produce audio piecewise; always WAV, never resampled" },
          voice: { type: "string", description: "Speaker name or localai://voice-profiles/ID" },
        },
        required: ["input"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
