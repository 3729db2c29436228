// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaBackendResponse } from "../types.js";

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

export type Response = SchemaBackendResponse;

export const deleteBackend: Operation<Request, Response, "destroy"> = {
  name: "delete_backend",
  description: "Uninstall a backend. Waits for the outcome. Needs confirm.",
  effect: "destroy",
  groups: ["backends", "admin"],
  confirm: "delete that backend, after which the models that need it cannot load",
  alsoAt: [
    "POST /api/backends/delete/{id}",
    "POST /api/backends/system/delete/{name}",
    "POST /api/nodes/{id}/backends/delete",
  ],
  choices: { name: { noun: "installed backend", from: "list_backends", at: ["Name"], check: "before" } },
  job: { kind: "gallery", id: "id", poll: "get_backend_job" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  method: "POST",
  path: "/backends/delete/{name}",
  documentedPath: "/backends/delete/{name}",
  parameters: { name: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed backend from list_backends" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Installed backend from list_backends" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
    additionalProperties: false,
  },
  validator,
};
