// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiBrandingResponse } from "../types.js";

const validator = () =>
  z
    .object({ kind: z.enum(["logo", "logo_horizontal", "favicon"]), confirm: z.boolean().optional() })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiBrandingResponse;

export const resetBrandingAsset: Operation<Request, Response, "destroy"> = {
  name: "reset_branding_asset",
  description: "Go back to the default logo or favicon. Needs confirm.",
  effect: "destroy",
  groups: ["branding", "admin"],
  confirm: "delete the uploaded picture",
  switch: "webui",
  method: "DELETE",
  path: "/api/branding/asset/{kind}",
  documentedPath: "/api/branding/asset/{kind}",
  parameters: { kind: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      kind: {
        type: "string",
        description: "Which picture of the web UI",
        enum: ["logo", "logo_horizontal", "favicon"],
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["kind"],
  },
  inputSchema: {
    type: "object",
    properties: {
      kind: {
        type: "string",
        description: "Which picture of the web UI",
        enum: ["logo", "logo_horizontal", "favicon"],
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["kind"],
    additionalProperties: false,
  },
  validator,
};
