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

export const upgradeBackend: Operation<Request, Response, "change"> = {
  name: "upgrade_backend",
  description: "Upgrade an installed backend to its newest version. Waits for the outcome. Needs confirm.",
  effect: "change",
  groups: ["backends", "admin"],
  confirm: "replace that backend with a newer program that LocalAI will run",
  alsoAt: ["POST /api/backends/upgrade/{name}", "POST /api/nodes/{id}/backends/upgrade"],
  choices: { name: { noun: "installed backend", from: "list_backends", at: ["Name"], check: "before" } },
  job: { kind: "gallery", id: "id", poll: "get_backend_job", cancel: "pause_download" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  method: "POST",
  path: "/backends/upgrade/{name}",
  documentedPath: "/backends/upgrade/{name}",
  parameters: { name: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Backend from list_backend_upgrades" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Backend from list_backend_upgrades" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default true" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["name"],
    additionalProperties: false,
  },
  validator,
};
