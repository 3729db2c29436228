// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    bpm?: number;
    caption?: string;
    do_sample?: boolean;
    duration_seconds?: number;
    instrumental?: boolean;
    keyscale?: string;
    language?: string;
    lyrics?: string;
    model_id?: string;
    prompt_influence?: number;
    text?: string;
    think?: boolean;
    timesignature?: string;
    vocal_language?: string;
  };
};

export type Response = string;

export const generateSound = defineOperation<Request, Response>({
  name: "generate_sound",
  description: "Make music or a sound effect from a description. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio"],
  needsOneOf: ["text", "caption", "lyrics"],
  makes: "audio",
  listed: "by-default",
  method: "POST",
  path: "/v1/sound-generation",
  documentedPath: "/v1/sound-generation",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model_id": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          duration_seconds: { type: "number", description: "Clip length" },
          lyrics: { type: "string", description: "Words to sing" },
          model_id: { type: "string", description: "Name from list_models" },
          text: { type: "string", description: "Sound or music to make" },
        },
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
          bpm: { type: "integer", description: "Tempo in beats per minute" },
          caption: { type: "string", description: "Song style; replaces text" },
          do_sample: { type: "boolean", description: "Sample at random, not greedily" },
          duration_seconds: { type: "number", description: "Clip length" },
          instrumental: { type: "boolean", description: "No vocals" },
          keyscale: { type: "string", description: "Musical key, such as C major" },
          language: { type: "string", description: "Language code of the lyrics" },
          lyrics: { type: "string", description: "Words to sing" },
          model_id: { type: "string", description: "Name from list_models" },
          prompt_influence: { type: "number", description: "Reaches the model as its sampling temperature" },
          text: { type: "string", description: "Sound or music to make" },
          think: { type: "boolean", description: "Let the model plan the piece first" },
          timesignature: { type: "string", description: "Beats per bar, such as 4" },
          vocal_language: { type: "string", description: "Same as language, which wins over it" },
        },
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
