// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = {
  Name?: string;
  RunFile?: string;
  IsMeta?: boolean;
  IsSystem?: boolean;
  Metadata?: Record<string, string> | null;
  upgrade_available?: boolean;
  available_version?: string;
  nodes?: Record<string, unknown>[] | null;
}[];

export const listBackends = defineOperation<Request, Response>({
  name: "list_backends",
  description: "List the installed backends, which are the engines that run models.",
  effect: "read",
  groups: ["backends", "admin"],
  holdsSecrets: true,
  list: {
    keep: ["Name", "Metadata.version", "Metadata.alias", "upgrade_available", "available_version"],
    search: ["Name"],
    pageSize: 50,
    sortBy: "Name",
  },
  switch: "gallery",
  method: "GET",
  path: "/backends",
  documentedPath: "/backends",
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
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 50" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
});
