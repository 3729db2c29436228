// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaGalleryResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          files: z
            .array(
              z.object({ filename: z.string(), sha256: z.string().optional(), uri: z.string() }).strict(),
            )
            .optional(),
          id: z.string().optional(),
          name: z.string().optional(),
          overrides: z.record(z.string(), z.unknown()).optional(),
          url: z.string().optional(),
          variant: z.string().optional(),
        })
        .strict(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaGalleryResponse;

export const installModel: Operation<Request, Response, "change"> = {
  name: "install_model",
  description: "Download and install a model from the gallery. Waits for the outcome. Needs confirm.",
  effect: "change",
  groups: ["gallery", "admin"],
  otherNames: { model_name: "request.id" },
  confirm:
    "download that model and any backend it needs, replacing the config of an installed model of the same name",
  remoteConfigs: { "request.url": "always" },
  alsoAt: ["POST /api/models/install/{id}", "POST /api/models/config/{id}"],
  needsOneOf: ["id", "url"],
  job: { kind: "gallery", id: "uuid", poll: "get_model_job", cancel: "pause_download" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  method: "POST",
  path: "/models/apply",
  documentedPath: "/models/apply",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          id: { type: "string", description: "Name from list_installable_models, or gallery@name" },
          name: { type: "string", description: "Name to install under" },
          variant: {
            type: "string",
            description: "Build to install; default is the best fit for this machine",
          },
        },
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
          files: {
            type: "array",
            description: "Extra files to download",
            items: {
              type: "object",
              properties: {
                filename: { type: "string", description: "Path to save under, inside the models folder" },
                sha256: { type: "string", description: "Checksum to verify, in hex" },
                uri: { type: "string", description: "Where to download it from" },
              },
              required: ["filename", "uri"],
              additionalProperties: false,
            },
          },
          id: { type: "string", description: "Name from list_installable_models, or gallery@name" },
          name: { type: "string", description: "Name to install under" },
          overrides: {
            type: "object",
            description: "Config keys to change, such as context_size",
            additionalProperties: true,
          },
          url: { type: "string", description: "Address of a gallery-style model YAML; used only without id" },
          variant: {
            type: "string",
            description: "Build to install; default is the best fit for this machine",
          },
        },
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
