// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = Record<string, unknown>;

export const listInstructionGuides = defineOperation<Request, Response>({
  name: "list_instruction_guides",
  description: "List LocalAI's own guides to its HTTP API.",
  effect: "read",
  groups: ["guides"],
  omit: ["hint"],
  list: { at: "instructions", keep: ["name", "description"], search: ["name", "description"], pageSize: 50 },
  method: "GET",
  path: "/api/instructions",
  documentedPath: "/api/instructions",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { query: { type: "string", description: "Words to look for" } },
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
