// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiBrandingResponse } from "../types.js";

const validator = () =>
  z
    .object({
      kind: z.enum(["logo", "logo_horizontal", "favicon"]),
      file: z.string(),
      extra_form: z.record(z.string(), z.string()).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiBrandingResponse;

export const uploadBrandingAsset: Operation<Request, Response, "change"> = {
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
  validator,
};
