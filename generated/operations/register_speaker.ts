// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaVoiceRegisterResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          audio: z.string(),
          labels: z.record(z.string(), z.string()).optional(),
          model: z.string().optional(),
          name: z.string(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaVoiceRegisterResponse;

export const registerSpeaker: Operation<Request, Response, "change"> = {
  name: "register_speaker",
  description:
    "Enrol a person's voice under a name, for identify_speaker. It lasts until LocalAI restarts. Returns data.id.",
  effect: "change",
  groups: ["voices", "audio"],
  runs: { modelAt: "request.model", job: "speaker_recognition", vectors: true },
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  files: { "request.audio": ["audio", "base64"] },
  method: "POST",
  path: "/v1/voice/register",
  documentedPath: "/v1/voice/register",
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
          labels: { type: "object", description: "Notes to return with a match" },
          model: { type: "string", description: "Speaker model from list_models" },
          name: { type: "string", description: "Name to report on a match" },
        },
        required: ["audio", "name"],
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
          labels: {
            type: "object",
            description: "Notes to return with a match",
            additionalProperties: { type: "string" },
          },
          model: { type: "string", description: "Speaker model from list_models" },
          name: { type: "string", description: "Name to report on a match" },
        },
        required: ["audio", "name"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
