// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiModelResponse } from "../types.js";

const validator = () =>
  z
    .object({ name: z.string(), action: z.enum(["enable", "disable"]), confirm: z.boolean().optional() })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiModelResponse;

export const setModelEnabledState: Operation<Request, Response, "change"> = {
  name: "set_model_enabled_state",
  description: "Enable or disable a model. A disabled one stays installed and refuses requests.",
  aliases: ["toggle_model_state"],
  effect: "change",
  groups: ["models", "admin"],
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name", "action"],
    additionalProperties: false,
  },
  validator,
};
