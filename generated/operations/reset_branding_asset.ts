// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiBrandingResponse } from "../types.js";

export type Request = {
  kind: "logo" | "logo_horizontal" | "favicon";
  confirm?: boolean;
};

export type Response = LocalaiBrandingResponse;

export const resetBrandingAsset = defineOperation<Request, Response>({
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
});
