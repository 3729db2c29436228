// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          backend: z.string().optional(),
          input: z.string(),
          instructions: z.string().optional(),
          language: z.string().optional(),
          model: z.string().optional(),
          params: z.record(z.string(), z.string()).optional(),
          response_format: z.enum(["wav", "mp3", "aac", "flac", "opus"]).optional(),
          sample_rate: z.number().int().gte(0).lte(2147483647).optional(),
          speed: z.number().gte(0.25).lte(4).optional(),
          stream: z.boolean().optional(),
          voice: z.string().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const textToSpeech: Operation<Request, Response, "generate"> = {
  name: "text_to_speech",
  description: "Speak a text aloud. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio", "everyday"],
  otherNames: { text: "request.input" },
  runs: { modelAt: "request.model", job: "tts" },
  makes: "audio",
  listed: "by-default",
  method: "POST",
  path: "/v1/audio/speech",
  documentedPath: "/v1/audio/speech",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "input_file", kind: "any" }, textAt: "request.input", saves: { media: "audio" } },
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Text to speak" },
          model: { type: "string", description: "Name from list_models" },
          speed: { type: "number", description: "1 is normal" },
          voice: { type: "string", description: "Speaker name or localai://voice-profiles/ID" },
        },
      },
      input_file: { type: "string", description: "Document to use as input" },
      each: { type: "string", description: "Folder or glob: runs once a file; put {name} in save_as" },
      save_as: { type: "string", description: "Path such as out/a.mp3" },
    },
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
          sample_rate: {
            type: "integer",
            description: "Resample the output to this many Hz",
            minimum: 0,
            maximum: 2147483647,
          },
          speed: { type: "number", description: "1 is normal", minimum: 0.25, maximum: 4 },
          stream: { type: "boolean", description: "Produce audio piecewise" },
          voice: { type: "string", description: "Speaker name or localai://voice-profiles/ID" },
        },
        required: ["input"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as input", type: "string" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.mp3", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
