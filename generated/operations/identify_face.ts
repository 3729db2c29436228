// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaFaceIdentifyResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          img: z.string(),
          model: z.string().optional(),
          threshold: z.number().optional(),
          top_k: z.number().int().gte(1).lte(2147483647).optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaFaceIdentifyResponse;

export const identifyFace: Operation<Request, Response, "generate"> = {
  name: "identify_face",
  description: "Say which enrolled person a photo shows. Returns data.matches.",
  effect: "generate",
  groups: ["faces", "vision"],
  runs: { modelAt: "request.model", job: "face_recognition", vectors: true },
  files: { "request.img": ["image", "data-uri"] },
  method: "POST",
  path: "/v1/face/identify",
  documentedPath: "/v1/face/identify",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "request.img", kind: "image" }, saves: { rowsAt: "data.matches" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          img: { type: "string", description: "Photo of the face (path, URL or data URI)" },
          model: { type: "string", description: "Same model as in register_face" },
          threshold: { type: "number", description: "Largest distance that matches; default 0.35" },
          top_k: { type: "integer", description: "Candidates to return; default 5" },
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
          img: { type: "string", description: "Photo of the face (path, URL or data URI)" },
          model: { type: "string", description: "Same model as in register_face" },
          threshold: { type: "number", description: "Largest distance that matches; default 0.35" },
          top_k: {
            type: "integer",
            description: "Candidates to return; default 5",
            minimum: 1,
            maximum: 2147483647,
          },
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
