// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { GalleryMetadata } from "../types.js";

export type Request = {
  query?: string;
  tag?: string;
  gallery?: string;
  backend?: string;
  installed?: boolean;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = GalleryMetadata[];

export const listInstallableModels = defineOperation<Request, Response>({
  name: "list_installable_models",
  description:
    "Search the gallery of models that can be downloaded. Returns the best matches in data, and the total.",
  effect: "read",
  groups: ["gallery", "admin"],
  aliases: ["gallery_search"],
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
});
