// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ kind: z.enum(["logo", "logo_horizontal", "favicon"]) }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const getBrandingAsset: Operation<Request, Response, "read"> = {
  name: "get_branding_asset",
  description: "Fetch the uploaded logo or favicon. Returns the image and its saved_path.",
  effect: "read",
  groups: ["branding", "admin"],
  makes: "image",
  switch: "webui",
  notFound: { means: "No such picture has been uploaded." },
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
  validator,
};
