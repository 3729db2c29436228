// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaVoiceAnalyzeResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          actions: z.array(z.enum(["age", "gender", "emotion"])).optional(),
          audio: z.string(),
          model: z.string().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaVoiceAnalyzeResponse;

export const analyzeVoice: Operation<Request, Response, "generate"> = {
  name: "analyze_voice",
  description: "Estimate a speaker's age, gender and emotion. Returns data.segments.",
  effect: "generate",
  groups: ["voices", "audio"],
  runs: { modelAt: "request.model", job: "speaker_recognition" },
  files: { "request.audio": ["audio", "base64"] },
  listed: "by-default",
  method: "POST",
  path: "/v1/voice/analyze",
  documentedPath: "/v1/voice/analyze",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "request.audio", kind: "audio" }, saves: { rowsAt: "data.segments" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          audio: { type: "string", description: "Recording of the speaker (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
        },
        required: ["audio"],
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
          actions: {
            type: "array",
            description: "Traits to estimate",
            items: { type: "string", enum: ["age", "gender", "emotion"] },
          },
          audio: { type: "string", description: "Recording of the speaker (path, URL or data URI)" },
          model: { type: "string", description: "Name from list_models" },
        },
        required: ["audio"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
