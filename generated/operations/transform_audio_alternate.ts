// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      model: z.string().optional(),
      audio: z.string(),
      reference: z.string().optional(),
      response_format: z.enum(["wav", "mp3", "aac", "flac", "opus"]).optional(),
      sample_rate: z.number().int().gte(8000).lte(192000).optional(),
      noise_gate: z.boolean().optional(),
      noise_gate_threshold_dbfs: z.number().optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const transformAudioAlternate: Operation<Request, Response, "generate"> = {
  name: "transform_audio_alternate",
  description: "The same as transform_audio, on its second route. Returns the audio and its saved_path.",
  effect: "generate",
  groups: ["audio"],
  sameAs: "transform_audio",
  alsoAt: ["POST /audio/transform"],
  runs: { modelAt: "model", job: "audio_transform" },
  files: { audio: ["audio", "upload"], reference: ["audio", "upload"] },
  makes: "audio",
  method: "POST",
  path: "/audio/transformations",
  documentedPath: "/audio/transformations",
  parameters: {
    model: { in: "form" },
    audio: { in: "form" },
    reference: { in: "form" },
    response_format: { in: "form" },
    sample_rate: { in: "form" },
    noise_gate: { in: "form" },
    noise_gate_threshold_dbfs: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  userFiles: { each: { at: "audio", kind: "audio" }, saves: { media: "audio" } },
  advertisedSchema: {
    type: "object",
    properties: {
      audio: { type: "string", description: "Recording to process (path, URL or data URI)" },
      model: { type: "string", description: "Audio transform model from list_models" },
      reference: {
        type: "string",
        description: "Second signal, such as the playback whose echo should go (path, URL or data URI)",
      },
      response_format: {
        type: "string",
        description: "Default wav",
        enum: ["wav", "mp3", "aac", "flac", "opus"],
      },
    },
    required: ["audio"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Audio transform model from list_models" },
      audio: { type: "string", description: "Recording to process (path, URL or data URI)" },
      reference: {
        type: "string",
        description: "Second signal, such as the playback whose echo should go (path, URL or data URI)",
      },
      response_format: {
        type: "string",
        description: "Default wav",
        enum: ["wav", "mp3", "aac", "flac", "opus"],
      },
      sample_rate: {
        type: "integer",
        description: "Resample the output to this many Hz",
        minimum: 8000,
        maximum: 192000,
      },
      noise_gate: { type: "boolean", description: "Silence quiet stretches of the output" },
      noise_gate_threshold_dbfs: {
        type: "number",
        description: "Level below which the gate closes, such as -45",
      },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.mp3", type: "string" },
    },
    required: ["audio"],
    additionalProperties: false,
  },
  validator,
};
