// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  variants?: Record<string, unknown>[] | null;
  auto_selected?: string;
};

export const listModelVariants: Operation<Request, Response, "read"> = {
  name: "list_model_variants",
  description:
    "List a gallery model's builds and quantizations, with their sizes and whether each fits this machine. Returns data.variants.",
  effect: "read",
  groups: ["gallery", "admin"],
  choices: { id: { noun: "gallery model", from: "list_installable_models", at: ["name"], check: "after" } },
  switch: "webui",
  method: "GET",
  path: "/api/models/variants/{id}",
  parameters: { id: { in: "path", slash: "escaped" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "Name from list_installable_models" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "Name from list_installable_models" } },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
