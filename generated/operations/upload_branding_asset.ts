// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiBrandingResponse } from "../types.js";

export type Request = {
  kind: "logo" | "logo_horizontal" | "favicon";
  file: string;
  extra_form?: Record<string, string>;
};

export type Response = LocalaiBrandingResponse;

export const uploadBrandingAsset = defineOperation<Request, Response>({
  name: "upload_branding_asset",
  description: "Replace the logo or favicon of LocalAI's web page.",
  effect: "change",
  groups: ["branding", "admin"],
  files: { file: ["image", "upload"] },
  switch: "webui",
  method: "POST",
  path: "/api/branding/asset/{kind}",
  documentedPath: "/api/branding/asset/{kind}",
  parameters: {
    kind: { in: "path", slash: "literal" },
    file: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      kind: {
        type: "string",
        description: "Which picture of the web UI",
        enum: ["logo", "logo_horizontal", "favicon"],
      },
      file: {
        type: "string",
        description: "PNG, JPEG, SVG, WebP or ICO picture up to 5 MiB (path, URL or data URI)",
      },
    },
    required: ["kind", "file"],
  },
  inputSchema: {
    type: "object",
    properties: {
      kind: {
        type: "string",
        description: "Which picture of the web UI",
        enum: ["logo", "logo_horizontal", "favicon"],
      },
      file: {
        type: "string",
        description: "PNG, JPEG, SVG, WebP or ICO picture up to 5 MiB (path, URL or data URI)",
      },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
    },
    required: ["kind", "file"],
    additionalProperties: false,
  },
});
