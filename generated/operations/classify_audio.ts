// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaSoundClassificationResult } from "../types.js";

const validator = () =>
  z
    .object({
      model: z.string().optional(),
      file: z.string(),
      top_k: z.number().int().lte(2147483647).optional(),
      threshold: z.number().optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaSoundClassificationResult;

export const classifyAudio: Operation<Request, Response, "generate"> = {
  name: "classify_audio",
  description:
    "Name the sounds in a recording, such as a dog or a siren. Returns labels with scores in data.",
  effect: "generate",
  groups: ["audio"],
  runs: { modelAt: "model", job: "sound_classification" },
  files: { file: ["audio", "upload"] },
  method: "POST",
  path: "/v1/audio/classification",
  documentedPath: "/v1/audio/classification",
  parameters: {
    model: { in: "form" },
    file: { in: "form" },
    top_k: { in: "form" },
    threshold: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  userFiles: { each: { at: "file", kind: "audio" }, saves: { rowsAt: "data.detections" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      file: { type: "string", description: "Recording to label (path, URL or data URI)" },
      model: { type: "string", description: "Sound tagging model from list_models" },
      top_k: { type: "integer", description: "Most labels to return" },
      threshold: { type: "number", description: "Lowest score to report, 0 to 1" },
      each: { type: "string", description: "Folder or glob: runs once a file; save_as a .csv" },
      save_as: { type: "string", description: "Path such as out/a.csv" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Sound tagging model from list_models" },
      file: { type: "string", description: "Recording to label (path, URL or data URI)" },
      top_k: { type: "integer", description: "Most labels to return", maximum: 2147483647 },
      threshold: { type: "number", description: "Lowest score to report, 0 to 1" },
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
