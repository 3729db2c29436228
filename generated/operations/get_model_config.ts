// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ name: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, unknown>;

export const getModelConfig: Operation<Request, Response, "read"> = {
  name: "get_model_config",
  description: "Read an installed model's config. Returns it in data, with secrets hidden.",
  effect: "read",
  groups: ["config", "admin"],
  otherNames: { model: "name" },
  holdsSecrets: true,
  alsoAt: ["GET /api/models/edit/{name}", "GET /models/edit/{name}"],
  choices: { name: { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" } },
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
  validator,
};
