// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaGalleryResponse } from "../types.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaGalleryResponse;

export const deleteModel: Operation<Request, Response, "destroy"> = {
  name: "delete_model",
  description: "Uninstall a model and delete its files. Waits for the outcome. Needs confirm.",
  effect: "destroy",
  groups: ["models", "admin"],
  otherNames: { model: "name" },
  confirm: "delete that model, and its downloaded weights for good",
  alsoAt: ["POST /api/models/delete/{id}", "POST /api/nodes/{id}/models/delete"],
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" } },
  job: { kind: "gallery", id: "uuid", poll: "get_model_job" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  method: "POST",
  path: "/models/delete/{name}",
  documentedPath: "/models/delete/{name}",
  parameters: { name: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed model from list_models" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
    additionalProperties: false,
  },
  validator,
};
