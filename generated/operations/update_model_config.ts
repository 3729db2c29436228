// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      body: z
        .record(z.string(), z.unknown())
        .refine((fields) => Object.keys(fields).length >= 1, "Too few fields: give at least 1"),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  success?: boolean;
  message?: string;
};

export const updateModelConfig: Operation<Request, Response, "change"> = {
  name: "update_model_config",
  description:
    "Change settings in a model's config. Other settings stay; a list or map is replaced whole. The model takes them when it is next used. Needs confirm.",
  aliases: ["edit_model_config"],
  effect: "change",
  groups: ["config", "admin"],
  otherNames: { patch: "body", model: "name" },
  confirm: "change that model's config",
  alsoAt: ["POST /models/edit/{name}"],
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" } },
  switch: "webui",
  method: "PATCH",
  path: "/api/models/config-json/{name}",
  documentedPath: "/api/models/config-json/{name}",
  parameters: { name: { in: "path", slash: "escaped" }, body: { in: "body" } },
  wrapper: "body",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      body: {
        type: "object",
        description:
          "Only the keys to change; see list_model_config_fields. Lists and maps are replaced whole",
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name", "body"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      body: {
        type: "object",
        description:
          "Only the keys to change; see list_model_config_fields. Lists and maps are replaced whole",
        minProperties: 1,
        additionalProperties: true,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name", "body"],
    additionalProperties: false,
  },
  validator,
};
