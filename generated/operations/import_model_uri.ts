// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          uri: z.string(),
          preferences: z
            .object({
              backend: z.string().optional(),
              name: z.string().optional(),
              description: z.string().optional(),
              quantizations: z.string().optional(),
              mmproj_quantizations: z.string().optional(),
            })
            .catchall(z.unknown())
            .optional(),
        })
        .strict(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  uuid?: string;
  status?: string;
  estimated_size_bytes?: number;
  estimated_size_display?: string;
  estimated_vram_bytes?: number;
  estimated_vram_display?: string;
};

export const importModelUri: Operation<Request, Response, "change"> = {
  name: "import_model_uri",
  description:
    "Install a model from a Hugging Face, OCI or http address. If several backends fit, the error lists them for the user to pick. Change other settings afterwards with update_model_config. Needs confirm.",
  effect: "change",
  groups: ["gallery", "admin"],
  otherNames: { backend_preference: "request.preferences.backend" },
  confirm:
    "download and set up a model from that address, replacing the config of an installed model of the same name",
  remoteConfigs: { "request.uri": "if-yaml" },
  choices: {
    "request.preferences.backend": {
      noun: "backend",
      from: "list_known_backends",
      at: ["name"],
      check: "before",
    },
  },
  job: { kind: "gallery", id: "uuid", poll: "get_model_job", cancel: "pause_download" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  method: "POST",
  path: "/models/import-uri",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          uri: { type: "string", description: "Hugging Face repository or URL of the weights" },
          preferences: {
            type: "object",
            description: "Choices to use in place of the detected ones",
            properties: {
              backend: {
                type: "string",
                description: "Engine from list_known_backends; settles an ambiguous import",
              },
              name: { type: "string", description: "Name to install under; default comes from the URI" },
              quantizations: {
                type: "string",
                description: "Comma list of GGUF builds, best first, such as q4_k_m",
              },
            },
          },
        },
        required: ["uri"],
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
          uri: { type: "string", description: "Hugging Face repository or URL of the weights" },
          preferences: {
            type: "object",
            description: "Choices to use in place of the detected ones",
            properties: {
              backend: {
                type: "string",
                description: "Engine from list_known_backends; settles an ambiguous import",
              },
              name: { type: "string", description: "Name to install under; default comes from the URI" },
              description: { type: "string", description: "Note to keep with the model" },
              quantizations: {
                type: "string",
                description: "Comma list of GGUF builds, best first, such as q4_k_m",
              },
              mmproj_quantizations: {
                type: "string",
                description: "Comma list of vision projector builds, best first",
              },
            },
            additionalProperties: true,
          },
        },
        required: ["uri"],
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
