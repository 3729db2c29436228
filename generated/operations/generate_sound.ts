// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          bpm: z.number().int().lte(2147483647).optional(),
          caption: z.string().optional(),
          do_sample: z.boolean().optional(),
          duration_seconds: z.number().optional(),
          instrumental: z.boolean().optional(),
          keyscale: z.string().optional(),
          language: z.string().optional(),
          lyrics: z.string().optional(),
          model_id: z.string().optional(),
          prompt_influence: z.number().optional(),
          text: z.string().optional(),
          think: z.boolean().optional(),
          timesignature: z.string().optional(),
          vocal_language: z.string().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const generateSound: Operation<Request, Response, "generate"> = {
  name: "generate_sound",
  description: "Make music or a sound effect from a description. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio", "everyday"],
  runs: { modelAt: "request.model_id", job: "sound_generation" },
  needsOneOf: ["text", "caption", "lyrics"],
  makes: "audio",
  listed: "by-default",
  method: "POST",
  path: "/v1/sound-generation",
  documentedPath: "/v1/sound-generation",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { saves: { media: "audio" } },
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
      save_as: { type: "string", description: "Path such as out/a.mp3" },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          bpm: { type: "integer", description: "Tempo in beats per minute", maximum: 2147483647 },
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
      save_as: { description: "Path such as out/a.mp3", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
