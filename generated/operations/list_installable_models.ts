// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { GalleryMetadata } from "../types.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      tag: z.string().optional(),
      gallery: z.string().optional(),
      backend: z.string().optional(),
      installed: z.boolean().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = GalleryMetadata[];

export const listInstallableModels: Operation<Request, Response, "read"> = {
  name: "list_installable_models",
  description:
    "Search the gallery of models that can be downloaded. Returns the best matches in data, and the total.",
  aliases: ["gallery_search"],
  effect: "read",
  groups: ["gallery", "admin"],
  holdsSecrets: true,
  alsoAt: ["GET /api/models"],
  list: {
    keep: ["name", "gallery.name", "installed", "size", "description"],
    search: ["name", "tags", "description"],
    filters: { tag: "tags", gallery: "gallery.name", backend: "backend", installed: "installed" },
    pageSize: 20,
  },
  switch: "gallery",
  method: "GET",
  path: "/models/available",
  documentedPath: "/models/available",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      tag: { type: "string", description: "Only with this tag" },
      limit: { type: "integer", description: "Rows; default up to 20" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      tag: { type: "string", description: "Only with this tag" },
      gallery: { type: "string", description: "Only with this gallery" },
      backend: { type: "string", description: "Only with this backend" },
      installed: { type: "boolean", description: "Only these, or only the others" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
