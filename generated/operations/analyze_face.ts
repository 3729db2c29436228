// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaFaceAnalyzeResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          actions: z.array(z.enum(["age", "gender", "emotion", "race"])).optional(),
          anti_spoofing: z.boolean().optional(),
          img: z.string(),
          model: z.string().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaFaceAnalyzeResponse;

export const analyzeFace: Operation<Request, Response, "generate"> = {
  name: "analyze_face",
  description: "Estimate age, gender and emotion from a photo of a face. Returns data.faces.",
  effect: "generate",
  groups: ["faces", "vision"],
  runs: { modelAt: "request.model", job: "face_recognition" },
  files: { "request.img": ["image", "data-uri"] },
  method: "POST",
  path: "/v1/face/analyze",
  documentedPath: "/v1/face/analyze",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          actions: {
            type: "array",
            description: "Traits to estimate, where the model can",
            items: { type: "string", enum: ["age", "gender", "emotion", "race"] },
          },
          anti_spoofing: { type: "boolean", description: "Also check for a printed or on-screen face" },
          img: { type: "string", description: "Photo with one or more faces (path, URL or data URI)" },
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
          actions: {
            type: "array",
            description: "Traits to estimate, where the model can",
            items: { type: "string", enum: ["age", "gender", "emotion", "race"] },
          },
          anti_spoofing: { type: "boolean", description: "Also check for a printed or on-screen face" },
          img: { type: "string", description: "Photo with one or more faces (path, URL or data URI)" },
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
