// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    id: string;
  };
  confirm?: boolean;
};

export type Response = unknown;

export const forgetFace = defineOperation<Request, Response>({
  name: "forget_face",
  description: "Remove an enrolled face. Needs confirm.",
  effect: "destroy",
  groups: ["faces", "vision"],
  confirm: "remove that enrolled face for good",
  notFound: "No enrolled face has that id. identify_face gives the ids of its matches.",
  method: "POST",
  path: "/v1/face/forget",
  documentedPath: "/v1/face/forget",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { id: { type: "string", description: "From register_face or identify_face" } },
        required: ["id"],
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { id: { type: "string", description: "From register_face or identify_face" } },
        required: ["id"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
