// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

export type Request = {
  model: string;
  image: string;
  scale?: 2 | 4;
  extra_form?: Record<string, string>;
};

export type Response = SchemaOpenAIResponse;

export const upscaleImage = defineOperation<Request, Response>({
  name: "upscale_image",
  description: "Enlarge and sharpen a picture. Returns the image and its saved_path.",
  effect: "generate",
  groups: ["images"],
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
  choices: { model: { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Upscaling model from list_models" },
      image: { type: "string", description: "Picture to enlarge (path, URL or data URI)" },
      scale: { type: "integer", description: "Enlargement factor; default 2; 2 or 4" },
    },
    required: ["model", "image"],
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
    },
    required: ["model", "image"],
    additionalProperties: false,
  },
});
