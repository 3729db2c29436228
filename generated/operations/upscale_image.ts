// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

const validator = () =>
  z
    .object({
      model: z.string(),
      image: z.string(),
      scale: z.union([z.literal(2), z.literal(4)]).optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const upscaleImage: Operation<Request, Response, "generate"> = {
  name: "upscale_image",
  description: "Enlarge and sharpen a picture. Returns the image and its saved_path.",
  effect: "generate",
  groups: ["images", "everyday"],
  files: { image: ["image", "upload"] },
  makes: "image",
  method: "POST",
  path: "/v1/images/upscale",
  documentedPath: "/v1/images/upscale",
  parameters: {
    model: { in: "form" },
    image: { in: "form" },
    scale: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  runs: { modelAt: "model" },
  userFiles: { each: { at: "image", kind: "image" }, saves: { media: "image" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Upscaling model from list_models" },
      image: { type: "string", description: "Picture to enlarge (path, URL or data URI)" },
      scale: { type: "integer", description: "Enlargement factor; default 2; 2 or 4" },
      each: { type: "string", description: "Folder or glob: runs once a file; put {name} in save_as" },
      save_as: { type: "string", description: "Path such as out/a.png" },
    },
    required: ["model"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Upscaling model from list_models" },
      image: { type: "string", description: "Picture to enlarge (path, URL or data URI)" },
      scale: { type: "integer", description: "Enlargement factor; default 2", enum: [2, 4] },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.png", type: "string" },
    },
    required: ["model", "image"],
    additionalProperties: false,
  },
  validator,
};
