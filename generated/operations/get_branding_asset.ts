// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  kind: "logo" | "logo_horizontal" | "favicon";
};

export type Response = unknown;

export const getBrandingAsset = defineOperation<Request, Response>({
  name: "get_branding_asset",
  description: "Fetch the uploaded logo or favicon. Returns the image and its saved_path.",
  effect: "read",
  groups: ["branding", "admin"],
  makes: "image",
  switch: "webui",
  notFound: "No such picture has been uploaded.",
  method: "GET",
  path: "/branding/asset/{kind}",
  documentedPath: "/branding/asset/{kind}",
  parameters: { kind: { in: "path", slash: "literal" } },
  advertisedSchema: {
    type: "object",
    properties: {
      kind: {
        type: "string",
        description: "Which picture of the web UI",
        enum: ["logo", "logo_horizontal", "favicon"],
      },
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
    },
    required: ["kind"],
    additionalProperties: false,
  },
});
