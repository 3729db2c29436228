// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { GalleryopOpStatus } from "../types.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, GalleryopOpStatus>;

export const listModelJobs: Operation<Request, Response, "read"> = {
  name: "list_model_jobs",
  description: "List install and delete jobs since LocalAI started, finished ones too.",
  effect: "read",
  groups: ["gallery", "admin"],
  holdsSecrets: true,
  list: {
    key: "uuid",
    keep: ["uuid", "gallery_element_name", "processed", "progress", "message", "error"],
    search: ["gallery_element_name", "message"],
    pageSize: 20,
  },
  switch: "gallery",
  method: "GET",
  path: "/models/jobs",
  documentedPath: "/models/jobs",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
