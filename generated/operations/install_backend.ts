// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaBackendResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z.object({ force: z.boolean().optional(), id: z.string() }).strict(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaBackendResponse;

export const installBackend: Operation<Request, Response, "change"> = {
  name: "install_backend",
  description: "Download and install a backend (engine). Waits for the outcome. Needs confirm.",
  effect: "change",
  groups: ["backends", "admin"],
  otherNames: { backend_name: "request.id" },
  confirm: "download a program that LocalAI will run",
  alsoAt: [
    "POST /api/backends/install/{id}",
    "POST /api/backends/install-external",
    "POST /api/nodes/{id}/backends/install",
  ],
  choices: {
    "request.id": { noun: "gallery backend", from: "list_available_backends", at: ["name"], check: "after" },
  },
  job: { kind: "gallery", id: "id", poll: "get_backend_job", cancel: "pause_download" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  method: "POST",
  path: "/backends/apply",
  documentedPath: "/backends/apply",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          force: { type: "boolean", description: "Replace it if already installed" },
          id: { type: "string", description: "Name from list_available_backends, or gallery@name" },
        },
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
        properties: {
          force: { type: "boolean", description: "Replace it if already installed" },
          id: { type: "string", description: "Name from list_available_backends, or gallery@name" },
        },
        required: ["id"],
        additionalProperties: false,
      },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
