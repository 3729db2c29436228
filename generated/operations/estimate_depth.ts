// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaDepthResponse } from "../types.js";

export type Request = {
  request: {
    dst?: string;
    exports?: ("glb" | "colmap")[];
    image: string;
    include_confidence?: boolean;
    include_depth?: boolean;
    include_points?: boolean;
    include_pose?: boolean;
    include_sky?: boolean;
    model?: string;
    points_conf_thresh?: number;
  };
};

export type Response = SchemaDepthResponse;

export const estimateDepth = defineOperation<Request, Response>({
  name: "estimate_depth",
  description:
    "Estimate how far away each pixel of a picture is. Returns a preview, with the whole map at saved_path.",
  effect: "generate",
  groups: ["vision"],
  sideDoors: ["request.dst", "request.exports"],
  files: { "request.image": ["image", "data-uri"] },
  vectors: true,
  method: "POST",
  path: "/v1/depth",
  documentedPath: "/v1/depth",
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
          image: { type: "string", description: "Picture to measure (path, URL or data URI)" },
          include_depth: {
            type: "boolean",
            description: "Per-pixel depth; with no include flag, all but points come back",
          },
          include_points: { type: "boolean", description: "Coloured 3D point cloud; large" },
          model: { type: "string", description: "Depth model from list_models" },
        },
        required: ["image"],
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
    },
    required: ["request"],
    additionalProperties: false,
  },
});
