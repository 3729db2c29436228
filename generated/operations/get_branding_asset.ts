// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      kind: z.enum(["logo", "logo_horizontal", "favicon"]),
      save_as: z.string().optional(),
      confirm: z.boolean().optional(),
    })
    .strict();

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
  userFiles: { saves: { media: "image" } },
  advertisedSchema: {
    type: "object",
    properties: {
      kind: {
        type: "string",
        description: "Which picture of the web UI",
        enum: ["logo", "logo_horizontal", "favicon"],
      },
      save_as: { type: "string", description: "Path such as out/a.png" },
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
      save_as: { description: "Path such as out/a.png", type: "string" },
      confirm: { description: "true once the user has agreed", type: "boolean" },
    },
    required: ["kind"],
    additionalProperties: false,
  },
  validator,
};
