// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ model_name: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const deleteScheduling: Operation<Request, Response, "destroy"> = {
  name: "delete_scheduling",
  description: "Delete a model's scheduling rule in the cluster. Needs confirm.",
  effect: "destroy",
  groups: ["cluster", "admin"],
  confirm: "delete that model's scheduling rule",
  choices: {
    model_name: { noun: "scheduling rule", from: "list_scheduling", at: ["model_name"], check: "before" },
  },
  switch: "distributed",
  method: "DELETE",
  path: "/api/nodes/scheduling/{model_name}",
  parameters: { model_name: { in: "path", slash: "literal" } },
  advertisedSchema: {
    type: "object",
    properties: {
      model_name: { type: "string", description: "Name from list_scheduling" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["model_name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model_name: { type: "string", description: "Name from list_scheduling" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["model_name"],
    additionalProperties: false,
  },
  validator,
};
