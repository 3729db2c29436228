// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      session: z
        .object({
          model: z.string(),
          sample_format: z.enum(["S16_LE", "F32_LE"]).optional(),
          sample_rate: z.number().int().gte(1).optional(),
          frame_samples: z.number().int().gte(1).optional(),
          params: z.record(z.string(), z.string()).optional(),
          reset: z.boolean().optional(),
          type: z.literal("session.update").optional(),
        })
        .strict(),
      frames_base64: z.array(z.string()).min(1),
      max_messages: z.number().int().gte(1).lte(100000).optional(),
      timeout_seconds: z.number().gte(0.1).optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const streamAudioTransform: Operation<Request, Response, "generate"> = {
  name: "stream_audio_transform",
  description:
    "Send raw PCM frames through an audio model over a WebSocket. Returns messages, and the mono PCM at saved_path.",
  effect: "generate",
  groups: ["audio"],
  method: "GET",
  path: "/audio/transformations/stream",
  documentedPath: "/audio/transformations/stream",
  parameters: {},
  runs: { modelAt: "session.model" },
  advertisedSchema: {
    type: "object",
    properties: {
      session: {
        type: "object",
        description: "How to read and process the frames",
        properties: {
          model: { type: "string" },
          sample_format: { type: "string", enum: ["S16_LE", "F32_LE"] },
          sample_rate: { type: "integer" },
        },
        required: ["model"],
      },
      frames_base64: {
        type: "array",
        description: "Interleaved stereo PCM, signal left and reference right; up to 1 MiB each",
        items: { type: "string" },
      },
    },
    required: ["session", "frames_base64"],
  },
  inputSchema: {
    type: "object",
    properties: {
      session: {
        type: "object",
        description: "How to read and process the frames",
        properties: {
          model: { type: "string" },
          sample_format: { type: "string", enum: ["S16_LE", "F32_LE"] },
          sample_rate: { type: "integer", minimum: 1 },
          frame_samples: { type: "integer", minimum: 1 },
          params: { type: "object", additionalProperties: { type: "string" } },
          reset: { type: "boolean" },
          type: { type: "string", enum: ["session.update"] },
        },
        required: ["model"],
        additionalProperties: false,
      },
      frames_base64: {
        type: "array",
        description: "Interleaved stereo PCM, signal left and reference right; up to 1 MiB each",
        minItems: 1,
        items: { type: "string" },
      },
      max_messages: {
        type: "integer",
        description: "Stop after this many; default 100",
        minimum: 1,
        maximum: 100000,
      },
      timeout_seconds: { type: "number", description: "Stop after this long; default 10", minimum: 0.1 },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["session", "frames_base64"],
    additionalProperties: false,
  },
  validator,
};
