// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      model: z.string().optional(),
      mesh: z.string(),
      detail: z.number().gte(0.35).lte(2.5).optional(),
      extra_form: z.record(z.string(), z.string()).optional(),
      confirm: z.boolean().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const remesh3dAsset: Operation<Request, Response, "generate"> = {
  name: "remesh_3d_asset",
  description: "Rebuild a GLB mesh as a watertight, printable one. Returns its saved_path.",
  effect: "generate",
  groups: ["3d"],
  runs: { modelAt: "model", job: "3d" },
  files: { mesh: ["mesh", "upload"] },
  makes: "mesh",
  listed: "by-default",
  method: "POST",
  path: "/3d/remesh",
  documentedPath: "/3d/remesh",
  parameters: {
    model: { in: "form" },
    mesh: { in: "form" },
    detail: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  userFiles: { each: { at: "mesh", kind: "mesh" }, saves: { media: "mesh" } },
  advertisedSchema: {
    type: "object",
    properties: {
      mesh: { type: "string", description: "GLB mesh (path, URL or data URI)" },
      model: { type: "string", description: "Name from list_models" },
      detail: { type: "number", description: "Smaller is finer; default 0.5" },
    },
    required: ["mesh"],
  },
  inputSchema: {
    type: "object",
    properties: {
      model: { type: "string", description: "Name from list_models" },
      mesh: { type: "string", description: "GLB mesh (path, URL or data URI)" },
      detail: { type: "number", description: "Smaller is finer; default 0.5", minimum: 0.35, maximum: 2.5 },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      each: { description: "Folder or glob: runs once a file; put {name} in save_as", type: "string" },
      save_as: { description: "Path such as out/a.glb", type: "string" },
    },
    required: ["mesh"],
    additionalProperties: false,
  },
  validator,
};
