// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      voice_id: z.string(),
      request: z
        .object({ text: z.string(), model_id: z.string().optional(), language_code: z.string().optional() })
        .strict(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const textToSpeechWithVoice: Operation<Request, Response, "generate"> = {
  name: "text_to_speech_with_voice",
  description: "Speak a text in a named voice, ElevenLabs style. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio"],
  runs: { modelAt: "request.model_id", job: "tts" },
  makes: "audio",
  listed: "by-default",
  method: "POST",
  path: "/v1/text-to-speech/{voice-id}",
  documentedPath: "/v1/text-to-speech/{voice-id}",
  parameters: { voice_id: { in: "path", wire: "voice-id", slash: "literal" }, request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "input_file", kind: "any" }, textAt: "request.text", saves: { media: "audio" } },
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as text", type: "string" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.mp3", type: "string" },
    },
    required: ["voice_id", "request"],
    additionalProperties: false,
  },
  validator,
};
