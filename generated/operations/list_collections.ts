// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  all_users?: boolean;
};

export type Response = {
  collections?: string[] | null;
  count?: number;
  user_groups?: Record<string, unknown> | null;
};

export const listCollections = defineOperation<Request, Response>({
  name: "list_collections",
  description: "List the document collections (knowledge bases). Returns data.collections.",
  effect: "read",
  groups: ["retrieval"],
  switch: "agents",
  method: "GET",
  path: "/api/agents/collections",
  parameters: { all_users: { in: "query" } },
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: {
    type: "object",
    properties: { all_users: { type: "boolean", description: "Include other accounts'; admins only" } },
    additionalProperties: false,
  },
});
