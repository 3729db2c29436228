// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    id: string;
  };
  confirm?: boolean;
};

export type Response = unknown;

export const forgetSpeaker = defineOperation<Request, Response>({
  name: "forget_speaker",
  description: "Remove an enrolled speaker. Needs confirm.",
  effect: "destroy",
  groups: ["voices", "audio"],
  confirm: "remove that enrolled speaker for good",
  notFound: "No enrolled speaker has that id. identify_speaker gives the ids of its matches.",
  method: "POST",
  path: "/v1/voice/forget",
  documentedPath: "/v1/voice/forget",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { id: { type: "string", description: "From register_speaker or identify_speaker" } },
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
        properties: { id: { type: "string", description: "From register_speaker or identify_speaker" } },
        required: ["id"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
