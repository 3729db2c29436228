// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaFaceEmbedResponse } from "../types.js";

export type Request = {
  request: {
    img: string;
    model?: string;
  };
};

export type Response = SchemaFaceEmbedResponse;

export const getFaceEmbedding = defineOperation<Request, Response>({
  name: "get_face_embedding",
  description:
    "Turn a photo of a face into a vector. Returns a preview, with the whole vector at saved_path.",
  effect: "generate",
  groups: ["faces", "vision"],
  files: { "request.img": ["image", "data-uri"] },
  vectors: true,
  method: "POST",
  path: "/v1/face/embed",
  documentedPath: "/v1/face/embed",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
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
    },
    required: ["request"],
    additionalProperties: false,
  },
});
