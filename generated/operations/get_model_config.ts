// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  name: string;
};

export type Response = Record<string, unknown>;

export const getModelConfig = defineOperation<Request, Response>({
  name: "get_model_config",
  description: "Read an installed model's config. Returns it in data, with secrets hidden.",
  effect: "read",
  groups: ["config", "admin"],
  otherNames: { model: "name" },
  holdsSecrets: true,
  alsoAt: ["GET /api/models/edit/{name}", "GET /models/edit/{name}"],
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" } },
  shape: "without-empty",
  switch: "webui",
  method: "GET",
  path: "/api/models/config-json/{name}",
  parameters: { name: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { name: { type: "string", description: "Installed model from list_models" } },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: { name: { type: "string", description: "Installed model from list_models" } },
    required: ["name"],
    additionalProperties: false,
  },
});
