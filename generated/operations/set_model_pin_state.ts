// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiModelResponse } from "../types.js";

const validator = () =>
  z.object({ name: z.string(), action: z.enum(["pin", "unpin"]), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiModelResponse;

export const setModelPinState: Operation<Request, Response, "change"> = {
  name: "set_model_pin_state",
  description: "Pin a model so that it is never unloaded to make room, or unpin it.",
  aliases: ["toggle_model_pinned"],
  effect: "change",
  groups: ["models", "admin"],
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
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name", "action"],
    additionalProperties: false,
  },
  validator,
};
