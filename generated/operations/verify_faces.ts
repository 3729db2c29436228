// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaFaceVerifyResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          anti_spoofing: z.boolean().optional(),
          img1: z.string(),
          img2: z.string(),
          model: z.string().optional(),
          threshold: z.number().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaFaceVerifyResponse;

export const verifyFaces: Operation<Request, Response, "generate"> = {
  name: "verify_faces",
  description: "Check whether two photos show the same person. Returns data.verified.",
  effect: "generate",
  groups: ["faces", "vision"],
  runs: { modelAt: "request.model", job: "face_recognition" },
  files: { "request.img1": ["image", "data-uri"], "request.img2": ["image", "data-uri"] },
  method: "POST",
  path: "/v1/face/verify",
  documentedPath: "/v1/face/verify",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          anti_spoofing: { type: "boolean", description: "Also check for a printed or on-screen face" },
          img1: { type: "string", description: "Photo of the first face (path, URL or data URI)" },
          img2: { type: "string", description: "Photo of the second face (path, URL or data URI)" },
          model: { type: "string", description: "Face model from list_models" },
          threshold: { type: "number", description: "Largest distance that matches" },
        },
        required: ["img1", "img2"],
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
          anti_spoofing: { type: "boolean", description: "Also check for a printed or on-screen face" },
          img1: { type: "string", description: "Photo of the first face (path, URL or data URI)" },
          img2: { type: "string", description: "Photo of the second face (path, URL or data URI)" },
          model: { type: "string", description: "Face model from list_models" },
          threshold: { type: "number", description: "Largest distance that matches" },
        },
        required: ["img1", "img2"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
