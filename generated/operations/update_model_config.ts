// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  name: string;
  body: Record<string, unknown>;
  confirm?: boolean;
};

export type Response = {
  success?: boolean;
  message?: string;
};

export const updateModelConfig = defineOperation<Request, Response>({
  name: "update_model_config",
  description:
    "Change settings in a model's config. Other settings stay; a list or map is replaced whole. A loaded model needs shutdown_backend to pick it up. Needs confirm.",
  effect: "change",
  groups: ["config", "admin"],
  aliases: ["edit_model_config"],
  otherNames: { patch: "body", model: "name" },
  confirm: "rewrite that model's config file, without its comments",
  alsoAt: ["POST /models/edit/{name}"],
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" } },
  configFields: "list_model_config_fields",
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
});
