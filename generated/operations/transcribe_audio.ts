// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      model: z.string().optional(),
      file: z.string(),
      temperature: z.number().optional(),
      timestamp_granularities: z.array(z.enum(["word", "segment"])).optional(),
      stream: z.boolean().optional(),
      language: z.string().optional(),
      translate: z.boolean().optional(),
      prompt: z.string().optional(),
      diarize: z.boolean().optional(),
      response_format: z.enum(["json", "verbose_json", "txt", "srt", "vtt", "lrc"]).optional(),
      speakers: z.boolean().optional(),
      full: z.boolean().optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response =
  | {
      text?: string;
      language?: string;
      duration?: number;
      segments?: Record<string, unknown>[] | null;
      words?: Record<string, unknown>[] | null;
    }
  | string;

export const transcribeAudio: Operation<Request, Response, "generate"> = {
  name: "transcribe_audio",
  description: "Write down the speech in a recording. Returns data.text, or subtitles in text.",
  effect: "generate",
  groups: ["audio", "everyday"],
  runs: { modelAt: "model", job: "transcript" },
  files: { file: ["audio", "upload"] },
  stream: "transcription",
  omit: ["segments.tokens"],
  method: "POST",
  path: "/v1/audio/transcriptions",
  documentedPath: "/v1/audio/transcriptions",
  parameters: {
    model: { in: "form" },
    file: { in: "form" },
    temperature: { in: "form" },
    timestamp_granularities: { in: "form" },
    stream: { in: "form" },
    language: { in: "form" },
    translate: { in: "form" },
    prompt: { in: "form" },
    diarize: { in: "form" },
    response_format: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  userFiles: {
    each: { at: "file", kind: "audio" },
    saves: { wordsAt: "data.text", rowsAt: "data.segments", timedWith: { response_format: "verbose_json" } },
  },
  advertisedSchema: {
    type: "object",
    properties: {
      file: { type: "string", description: "Recording or video of any length (path, URL or data URI)" },
      model: { type: "string", description: "Speech recognition model from list_models" },
      language: { type: "string", description: "Spoken language, such as en; default is to detect it" },
      translate: { type: "boolean", description: "Write the transcript in English" },
      response_format: {
        type: "string",
        description: "json is text only; the default, verbose_json, adds timings",
        enum: ["json", "verbose_json", "txt", "srt", "vtt", "lrc"],
      },
      speakers: { type: "boolean", description: "Say who speaks in each segment" },
      each: { type: "string", description: "Folder or glob: runs once a file; put {name} in save_as" },
      save_as: { type: "string", description: "Path such as out/a.srt" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Speech recognition model from list_models" },
      file: { type: "string", description: "Recording or video of any length (path, URL or data URI)" },
      temperature: { type: "number", description: "Randomness; 0 is steadiest" },
      timestamp_granularities: {
        type: "array",
        description: "Units that get their own timings",
        items: { type: "string", enum: ["word", "segment"] },
      },
      stream: { type: "boolean", description: "Report progress while transcribing" },
      language: { type: "string", description: "Spoken language, such as en; default is to detect it" },
      translate: { type: "boolean", description: "Write the transcript in English" },
      prompt: { type: "string", description: "Names and terms to expect, to guide spelling" },
      diarize: { type: "boolean", description: "Label speakers where the model can; default true" },
      response_format: {
        type: "string",
        description: "json is text only; the default, verbose_json, adds timings",
        enum: ["json", "verbose_json", "txt", "srt", "vtt", "lrc"],
      },
      speakers: { type: "boolean", description: "Say who speaks in each segment" },
      full: { type: "boolean", description: "Every field of the answer" },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.srt", type: "string" },
    },
    required: ["file"],
    additionalProperties: false,
  },
  validator,
};
