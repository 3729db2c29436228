// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaDiarizationResult } from "../types.js";

const validator = () =>
  z
    .object({
      model: z.string().optional(),
      file: z.string(),
      num_speakers: z.number().int().lte(2147483647).optional(),
      min_speakers: z.number().int().lte(2147483647).optional(),
      max_speakers: z.number().int().lte(2147483647).optional(),
      clustering_threshold: z.number().optional(),
      min_duration_on: z.number().optional(),
      min_duration_off: z.number().optional(),
      include_text: z.boolean().optional(),
      response_format: z.enum(["json", "verbose_json", "rttm"]).optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaDiarizationResult | string;

export const diarizeAudio: Operation<Request, Response, "generate"> = {
  name: "diarize_audio",
  description: "Work out who spoke when in a recording. Returns data.segments.",
  effect: "generate",
  groups: ["audio"],
  runs: { modelAt: "model", job: "diarization" },
  files: { file: ["audio", "upload"] },
  method: "POST",
  path: "/v1/audio/diarization",
  documentedPath: "/v1/audio/diarization",
  parameters: {
    model: { in: "form" },
    file: { in: "form" },
    num_speakers: { in: "form" },
    min_speakers: { in: "form" },
    max_speakers: { in: "form" },
    clustering_threshold: { in: "form" },
    min_duration_on: { in: "form" },
    min_duration_off: { in: "form" },
    include_text: { in: "form" },
    response_format: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  userFiles: { each: { at: "file", kind: "audio" }, saves: { rowsAt: "data.segments" } },
  advertisedSchema: {
    type: "object",
    properties: {
      file: { type: "string", description: "Recording of several speakers (path, URL or data URI)" },
      model: { type: "string", description: "Diarization model from list_models" },
      num_speakers: { type: "integer", description: "Exact speaker count, if known" },
      include_text: { type: "boolean", description: "Add each turn's words" },
      response_format: {
        type: "string",
        description: "Default json omits text and speaker totals",
        enum: ["json", "verbose_json", "rttm"],
      },
    },
    required: ["file"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Diarization model from list_models" },
      file: { type: "string", description: "Recording of several speakers (path, URL or data URI)" },
      num_speakers: { type: "integer", description: "Exact speaker count, if known", maximum: 2147483647 },
      min_speakers: { type: "integer", description: "Fewest speakers to assume", maximum: 2147483647 },
      max_speakers: { type: "integer", description: "Most speakers to assume", maximum: 2147483647 },
      clustering_threshold: {
        type: "number",
        description: "Higher merges similar voices when the count is unknown",
      },
      min_duration_on: { type: "number", description: "Drop speech shorter than this many seconds" },
      min_duration_off: { type: "number", description: "Bridge pauses shorter than this many seconds" },
      include_text: { type: "boolean", description: "Add each turn's words" },
      response_format: {
        type: "string",
        description: "Default json omits text and speaker totals",
        enum: ["json", "verbose_json", "rttm"],
      },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["file"],
    additionalProperties: false,
  },
  validator,
};
