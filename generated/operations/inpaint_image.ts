// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaOpenAIResponse } from "../types.js";

const validator = () =>
  z
    .object({
      model: z.string().optional(),
      prompt: z.string(),
      steps: z.number().int().lte(2147483647).optional(),
      image: z.string(),
      mask: z.string().optional(),
      region: z
        .object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })
        .strict()
        .optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaOpenAIResponse;

export const inpaintImage: Operation<Request, Response, "generate"> = {
  name: "inpaint_image",
  description: "Repaint the masked part of a picture. Returns the image and its saved_path.",
  effect: "generate",
  groups: ["images", "everyday"],
  runs: { modelAt: "model", job: "image" },
  files: { image: ["image", "upload"], mask: ["image", "upload"] },
  makes: "image",
  listed: "by-default",
  method: "POST",
  path: "/v1/images/inpainting",
  documentedPath: "/v1/images/inpainting",
  parameters: {
    model: { in: "form" },
    prompt: { in: "form" },
    steps: { in: "form" },
    image: { in: "form" },
    mask: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  userFiles: { each: { at: "image", kind: "image" }, saves: { media: "image" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      prompt: { type: "string", description: "What to paint in" },
      image: { type: "string", description: "Picture to change (path, URL or data URI)" },
      mask: { type: "string", description: "White where to repaint (path, URL or data URI)" },
      region: {
        type: "object",
        description: "Or a box, in fractions 0-1",
        properties: {
          x: { type: "number" },
          y: { type: "number" },
          width: { type: "number" },
          height: { type: "number" },
        },
        required: ["x", "y", "width", "height"],
      },
      save_as: { type: "string", description: "Path such as out/a.png" },
    },
    required: ["prompt", "image"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Name from list_models" },
      prompt: { type: "string", description: "What to paint in" },
      steps: { type: "integer", description: "Diffusion steps; default 25", maximum: 2147483647 },
      image: { type: "string", description: "Picture to change (path, URL or data URI)" },
      mask: { type: "string", description: "White where to repaint (path, URL or data URI)" },
      region: {
        type: "object",
        description: "Or a box, in fractions 0-1",
        properties: {
          x: { type: "number" },
          y: { type: "number" },
          width: { type: "number" },
          height: { type: "number" },
        },
        required: ["x", "y", "width", "height"],
        additionalProperties: false,
      },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.png", type: "string" },
    },
    required: ["prompt", "image"],
    additionalProperties: false,
  },
  validator,
};
