// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  entries?: string[] | null;
  count?: number;
};

export const listCollectionEntries: Operation<Request, Response, "read"> = {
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
  validator,
};
