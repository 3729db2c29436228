// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          name: z.string(),
          alias: z.string().optional(),
          backend: z.string().optional(),
          parameters: z.record(z.string(), z.unknown()).optional(),
        })
        .catchall(z.unknown()),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedOutcome;

export const createModelConfig: Operation<Request, Response, "change"> = {
  name: "create_model_config",
  description:
    "Add a model by writing a new config for it, such as for weights that are already on the server. Needs confirm.",
  effect: "change",
  groups: ["config", "admin"],
  confirm: "add a model config that LocalAI will run",
  mustNotExist: {
    "request.name": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  switch: "gallery",
  method: "POST",
  path: "/models/import",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          name: { type: "string", description: "A name that no model has yet, without a slash" },
          alias: { type: "string", description: "Installed model that this name should stand for" },
          backend: { type: "string", description: "Engine from list_backends" },
          parameters: { type: "object", description: "Weights file under model, and sampling defaults" },
        },
        required: ["name"],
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
          name: { type: "string", description: "A name that no model has yet, without a slash" },
          alias: { type: "string", description: "Installed model that this name should stand for" },
          backend: { type: "string", description: "Engine from list_backends" },
          parameters: {
            type: "object",
            description: "Weights file under model, and sampling defaults",
            additionalProperties: true,
          },
        },
        required: ["name"],
        additionalProperties: true,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
