// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiModelResponse } from "../types.js";

export type Request = {
  name: string;
  action: "enable" | "disable";
};

export type Response = LocalaiModelResponse;

export const setModelEnabledState = defineOperation<Request, Response>({
  name: "set_model_enabled_state",
  description:
    "Enable or disable a model. A disabled one stays installed and refuses requests. Its config file loses its comments.",
  effect: "change",
  groups: ["models", "admin"],
  aliases: ["toggle_model_state"],
  otherNames: { model: "name" },
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" } },
  switch: "gallery",
  method: "PUT",
  path: "/models/toggle-state/{name}/{action}",
  documentedPath: "/api/models/{name}/{action}",
  parameters: { name: { in: "path", slash: "escaped" }, action: { in: "path", slash: "escaped" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      action: {
        type: "string",
        description: "A disabled model is unloaded and refuses requests",
        enum: ["enable", "disable"],
      },
    },
    required: ["name", "action"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      action: {
        type: "string",
        description: "A disabled model is unloaded and refuses requests",
        enum: ["enable", "disable"],
      },
    },
    required: ["name", "action"],
    additionalProperties: false,
  },
});
