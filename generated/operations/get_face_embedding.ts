// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaFaceEmbedResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z.object({ img: z.string(), model: z.string().optional() }).strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaFaceEmbedResponse;

export const getFaceEmbedding: Operation<Request, Response, "generate"> = {
  name: "get_face_embedding",
  description:
    "Turn a photo of a face into a vector. Returns a preview, with the whole vector at saved_path.",
  effect: "generate",
  groups: ["faces", "vision"],
  runs: { modelAt: "request.model", job: "face_recognition", vectors: true },
  files: { "request.img": ["image", "data-uri"] },
  vectors: true,
  method: "POST",
  path: "/v1/face/embed",
  documentedPath: "/v1/face/embed",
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
          model: { type: "string", description: "Face model from list_models" },
        },
        required: ["img"],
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
          model: { type: "string", description: "Face model from list_models" },
        },
        required: ["img"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
