// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaDetectionResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          boxes: z.array(z.number()).optional(),
          image: z.string(),
          model: z.string().optional(),
          points: z.array(z.number()).optional(),
          prompt: z.string().optional(),
          threshold: z.number().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaDetectionResponse;

export const detectObjects: Operation<Request, Response, "generate"> = {
  name: "detect_objects",
  description:
    "Find and locate the objects in a picture. Returns labels and boxes in data.detections, and the picture with them drawn.",
  effect: "generate",
  groups: ["vision"],
  runs: { modelAt: "request.model", job: "detection" },
  files: { "request.image": ["image", "data-uri"] },
  method: "POST",
  path: "/v1/detection",
  documentedPath: "/v1/detection",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: {
    each: { at: "request.image", kind: "image" },
    saves: { media: "image", rowsAt: "data.detections" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          image: { type: "string", description: "Picture to search (path, URL or data URI)" },
          model: { type: "string", description: "Detection model from list_models" },
          prompt: { type: "string", description: "What to find, for models that take text" },
          threshold: { type: "number", description: "Lowest confidence to report, 0 to 1" },
        },
      },
      each: { type: "string", description: "Folder or glob: runs once a file; put {name} in save_as" },
      save_as: { type: "string", description: "Path such as out/a.png" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          boxes: {
            type: "array",
            description: "Regions to segment, as flat x1, y1, x2, y2 groups, in pixels",
            items: { type: "number" },
          },
          image: { type: "string", description: "Picture to search (path, URL or data URI)" },
          model: { type: "string", description: "Detection model from list_models" },
          points: {
            type: "array",
            description: "Flat x, y, label triples, in pixels; label 1 includes, 0 excludes",
            items: { type: "number" },
          },
          prompt: { type: "string", description: "What to find, for models that take text" },
          threshold: { type: "number", description: "Lowest confidence to report, 0 to 1" },
        },
        required: ["image"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.png", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
