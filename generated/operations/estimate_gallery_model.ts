// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string(), contexts: z.string().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  sizeBytes?: number;
  sizeDisplay?: string;
  estimates?: Record<string, unknown> | null;
  modelMaxContext?: number;
};

export const estimateGalleryModel: Operation<Request, Response, "read"> = {
  name: "estimate_gallery_model",
  description: "Estimate a gallery model's download size and memory need, before installing it.",
  effect: "read",
  groups: ["gallery", "admin"],
  choices: { id: { noun: "gallery model", from: "list_installable_models", at: ["name"], check: "after" } },
  switch: "webui",
  method: "GET",
  path: "/api/models/estimate/{id}",
  parameters: { id: { in: "path", slash: "escaped" }, contexts: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "Name from list_installable_models" },
      contexts: { type: "string", description: "Comma list of context sizes in tokens; default 8192" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "Name from list_installable_models" },
      contexts: { type: "string", description: "Comma list of context sizes in tokens; default 8192" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
