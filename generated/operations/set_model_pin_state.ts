// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiModelResponse } from "../types.js";

export type Request = {
  name: string;
  action: "pin" | "unpin";
};

export type Response = LocalaiModelResponse;

export const setModelPinState = defineOperation<Request, Response>({
  name: "set_model_pin_state",
  description:
    "Pin a model so that it is never unloaded to make room, or unpin it. Its config file loses its comments.",
  effect: "change",
  groups: ["models", "admin"],
  aliases: ["toggle_model_pinned"],
  otherNames: { model: "name" },
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" } },
  switch: "gallery",
  method: "PUT",
  path: "/models/toggle-pinned/{name}/{action}",
  documentedPath: "/api/models/toggle-pinned/{name}/{action}",
  parameters: { name: { in: "path", slash: "escaped" }, action: { in: "path", slash: "escaped" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      action: {
        type: "string",
        description: "A pinned model is never unloaded automatically",
        enum: ["pin", "unpin"],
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
        description: "A pinned model is never unloaded automatically",
        enum: ["pin", "unpin"],
      },
    },
    required: ["name", "action"],
    additionalProperties: false,
  },
});
