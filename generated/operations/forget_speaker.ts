// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z.object({ request: z.object({ id: z.string() }).strict(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const forgetSpeaker: Operation<Request, Response, "destroy"> = {
  name: "forget_speaker",
  description: "Remove an enrolled speaker. Needs confirm.",
  effect: "destroy",
  groups: ["voices", "audio"],
  confirm: "remove that enrolled speaker for good",
  notFound: {
    means: "No enrolled speaker has that id.",
    next: "identify_speaker gives the ids of its matches.",
  },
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
  validator,
};
