// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  name: string;
  query?: string;
  limit?: number;
  offset?: number;
};

export type Response = {
  entries?: string[] | null;
  count?: number;
};

export const listCollectionEntries = defineOperation<Request, Response>({
  name: "list_collection_entries",
  description: "List the files in a document collection. Returns data.entries.",
  effect: "read",
  groups: ["retrieval"],
  choices: { name: { noun: "collection", from: "list_collections", at: ["collections"], check: "after" } },
  list: { at: "entries", search: [], pageSize: 100 },
  switch: "agents",
  method: "GET",
  path: "/api/agents/collections/{name}/entries",
  parameters: { name: { in: "path", slash: "escaped" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "An existing collection" },
      query: { type: "string", description: "Words to look for" },
      offset: { type: "integer", description: "Rows to skip" },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "An existing collection" },
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 100" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
    },
    required: ["name"],
    additionalProperties: false,
  },
});
