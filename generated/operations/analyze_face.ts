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
      each: z.string().optional(),
      save_as: z.string().optional(),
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
  userFiles: { each: { at: "request.img", kind: "image" }, saves: { rowsAt: "data.faces" } },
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
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
