// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z.object({ request: z.object({ id: z.string() }).strict(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const forgetFace: Operation<Request, Response, "destroy"> = {
  name: "forget_face",
  description: "Remove an enrolled face. Needs confirm.",
  effect: "destroy",
  groups: ["faces", "vision"],
  confirm: "remove that enrolled face for good",
  notFound: { means: "No enrolled face has that id.", next: "identify_face gives the ids of its matches." },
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
  validator,
};
