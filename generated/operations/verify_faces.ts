// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaFaceVerifyResponse } from "../types.js";

export type Request = {
  request: {
    anti_spoofing?: boolean;
    img1: string;
    img2: string;
    model?: string;
    threshold?: number;
  };
};

export type Response = SchemaFaceVerifyResponse;

export const verifyFaces = defineOperation<Request, Response>({
  name: "verify_faces",
  description: "Check whether two photos show the same person. Returns data.verified.",
  effect: "generate",
  groups: ["faces", "vision"],
  files: { "request.img1": ["image", "data-uri"], "request.img2": ["image", "data-uri"] },
  method: "POST",
  path: "/v1/face/verify",
  documentedPath: "/v1/face/verify",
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
    },
    required: ["request"],
    additionalProperties: false,
  },
});
