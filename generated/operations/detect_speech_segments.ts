// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { ProtoVADResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({ audio: z.union([z.string(), z.array(z.number())]), model: z.string().optional() })
        .strict(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = ProtoVADResponse;

export const detectSpeechSegments: Operation<Request, Response, "generate"> = {
  name: "detect_speech_segments",
  description:
    "Find where a recording has speech and where silence. Returns start and end seconds in data.segments.",
  effect: "generate",
  groups: ["audio"],
  runs: { modelAt: "request.model", job: "vad" },
  method: "POST",
  path: "/vad",
  documentedPath: "/vad",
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
          audio: {
            type: "string",
            description: "Recording, or mono 16 kHz samples between -1 and 1 (path, URL or data URI)",
          },
          model: { type: "string", description: "Voice activity model from list_models" },
        },
      },
      each: { type: "string", description: "Folder or glob: runs once a file; save_as a .csv" },
      save_as: { type: "string", description: "Path such as out/a.csv" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          audio: {
            description: "Recording, or mono 16 kHz samples between -1 and 1 (path, URL or data URI)",
            anyOf: [{ type: "string" }, { type: "array", items: { type: "number" } }],
          },
          model: { type: "string", description: "Voice activity model from list_models" },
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
