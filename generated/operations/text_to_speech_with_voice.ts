// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  voice_id: string;
  request: {
    text: string;
    model_id?: string;
    language_code?: string;
  };
};

export type Response = string;

export const textToSpeechWithVoice = defineOperation<Request, Response>({
  name: "text_to_speech_with_voice",
  description: "Speak a text in a named voice, ElevenLabs style. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio"],
  makes: "audio",
  listed: "by-default",
  method: "POST",
  path: "/v1/text-to-speech/{voice-id}",
  documentedPath: "/v1/text-to-speech/{voice-id}",
  parameters: { voice_id: { in: "path", wire: "voice-id", slash: "literal" }, request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model_id": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  advertisedSchema: {
    type: "object",
    properties: {
      voice_id: { type: "string", description: "Model's own speaker name" },
      request: {
        type: "object",
        properties: {
          text: { type: "string", description: "Text to speak" },
          model_id: { type: "string", description: "Name from list_models" },
        },
        required: ["text"],
      },
    },
    required: ["voice_id", "request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      voice_id: { type: "string", description: "Model's own speaker name" },
      request: {
        type: "object",
        properties: {
          text: { type: "string", description: "Text to speak" },
          model_id: { type: "string", description: "Name from list_models" },
          language_code: { type: "string", description: "Code such as en" },
        },
        required: ["text"],
        additionalProperties: false,
      },
    },
    required: ["voice_id", "request"],
    additionalProperties: false,
  },
});
