// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaFaceRegisterResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          img: z.string(),
          labels: z.record(z.string(), z.string()).optional(),
          model: z.string().optional(),
          name: z.string(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaFaceRegisterResponse;

export const registerFace: Operation<Request, Response, "change"> = {
  name: "register_face",
  description:
    "Enrol a person's face under a name, for identify_face. It lasts until LocalAI restarts. Returns data.id.",
  effect: "change",
  groups: ["faces", "vision"],
  runs: { modelAt: "request.model", job: "face_recognition", vectors: true },
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  files: { "request.img": ["image", "data-uri"] },
  method: "POST",
  path: "/v1/face/register",
  documentedPath: "/v1/face/register",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          img: { type: "string", description: "Photo of the face (path, URL or data URI)" },
          labels: { type: "object", description: "Notes to return with a match" },
          model: { type: "string", description: "Face model from list_models" },
          name: { type: "string", description: "Name to report on a match" },
        },
        required: ["img", "name"],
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
          img: { type: "string", description: "Photo of the face (path, URL or data URI)" },
          labels: {
            type: "object",
            description: "Notes to return with a match",
            additionalProperties: { type: "string" },
          },
          model: { type: "string", description: "Face model from list_models" },
          name: { type: "string", description: "Name to report on a match" },
        },
        required: ["img", "name"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
