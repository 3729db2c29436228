// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { GalleryopOpStatus } from "../types.js";

export type Request = {
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = Record<string, GalleryopOpStatus>;

export const listModelJobs = defineOperation<Request, Response>({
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
});
