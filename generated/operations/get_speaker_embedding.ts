// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaVoiceEmbedResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z.object({ audio: z.string(), model: z.string().optional() }).strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaVoiceEmbedResponse;

export const getSpeakerEmbedding: Operation<Request, Response, "generate"> = {
  name: "get_speaker_embedding",
  description:
    "Turn a recording of a voice into a vector. Returns a preview, with the whole vector at saved_path.",
  effect: "generate",
  groups: ["voices", "audio"],
  runs: { modelAt: "request.model", job: "speaker_recognition", vectors: true },
  files: { "request.audio": ["audio", "base64"] },
  vectors: true,
  method: "POST",
  path: "/v1/voice/embed",
  documentedPath: "/v1/voice/embed",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          audio: { type: "string", description: "Recording of the speaker (path, URL or data URI)" },
          model: { type: "string", description: "Speaker model from list_models" },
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
          audio: { type: "string", description: "Recording of the speaker (path, URL or data URI)" },
          model: { type: "string", description: "Speaker model from list_models" },
        },
        required: ["audio"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
