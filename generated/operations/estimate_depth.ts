// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaDepthResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          dst: z.string().optional(),
          exports: z.array(z.enum(["glb", "colmap"])).optional(),
          image: z.string(),
          include_confidence: z.boolean().optional(),
          include_depth: z.boolean().optional(),
          include_points: z.boolean().optional(),
          include_pose: z.boolean().optional(),
          include_sky: z.boolean().optional(),
          model: z.string().optional(),
          points_conf_thresh: z.number().optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaDepthResponse;

export const estimateDepth: Operation<Request, Response, "generate"> = {
  name: "estimate_depth",
  description:
    "Estimate how far away each pixel of a picture is. Returns a depth picture, with the whole map at saved_path.",
  effect: "generate",
  groups: ["vision"],
  sideDoors: ["request.dst", "request.exports"],
  runs: { modelAt: "request.model", job: "depth" },
  files: { "request.image": ["image", "data-uri"] },
  vectors: true,
  method: "POST",
  path: "/v1/depth",
  documentedPath: "/v1/depth",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: { each: { at: "request.image", kind: "image" }, saves: { media: "image" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          image: { type: "string", description: "Picture to measure (path, URL or data URI)" },
          include_depth: {
            type: "boolean",
            description: "Per-pixel depth; with no include flag, all but points come back",
          },
          include_points: { type: "boolean", description: "Coloured 3D point cloud; large" },
          model: { type: "string", description: "Depth model from list_models" },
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
          dst: { type: "string", description: "Folder on the LocalAI server that receives exports" },
          exports: {
            type: "array",
            description: "Scene files to write into dst",
            items: { type: "string", enum: ["glb", "colmap"] },
          },
          image: { type: "string", description: "Picture to measure (path, URL or data URI)" },
          include_confidence: { type: "boolean", description: "Per-pixel certainty, if the model gives it" },
          include_depth: {
            type: "boolean",
            description: "Per-pixel depth; with no include flag, all but points come back",
          },
          include_points: { type: "boolean", description: "Coloured 3D point cloud; large" },
          include_pose: { type: "boolean", description: "Camera position and lens matrices" },
          include_sky: { type: "boolean", description: "Per-pixel sky map, if the model gives it" },
          model: { type: "string", description: "Depth model from list_models" },
          points_conf_thresh: { type: "number", description: "Drop cloud points below this confidence" },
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
