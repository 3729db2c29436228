// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { GalleryGalleryBackend } from "../types.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      tag: z.string().optional(),
      installed: z.boolean().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = GalleryGalleryBackend[];

export const listAvailableBackends: Operation<Request, Response, "read"> = {
  name: "list_available_backends",
  description: "Search the gallery of backends (engines) that can be installed.",
  effect: "read",
  groups: ["backends", "admin"],
  holdsSecrets: true,
  alsoAt: ["GET /api/backends"],
  list: {
    keep: ["name", "installed", "version", "description"],
    search: ["name", "tags", "description"],
    filters: { tag: "tags", installed: "installed" },
    pageSize: 20,
  },
  switch: "gallery",
  method: "GET",
  path: "/backends/available",
  documentedPath: "/backends/available",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      tag: { type: "string", description: "Only with this tag" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      tag: { type: "string", description: "Only with this tag" },
      installed: { type: "boolean", description: "Only these, or only the others" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
