// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaFaceEmbedResponse } from "../types.js";

const validator = () =>
  z.object({ request: z.object({ img: z.string(), model: z.string().optional() }).strict() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaFaceEmbedResponse;

export const getFaceEmbedding: Operation<Request, Response, "generate"> = {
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
  validator,
};
