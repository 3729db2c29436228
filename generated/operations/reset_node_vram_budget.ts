// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
};

export type Response = Record<string, boolean>;

export const resetNodeVramBudget = defineOperation<Request, Response>({
  name: "reset_node_vram_budget",
  description: "Remove the cap on a worker node's GPU memory.",
  effect: "change",
  groups: ["cluster", "admin"],
  choices: { id: { noun: "node id", from: "list_nodes", at: ["id"], check: "before" } },
  switch: "distributed",
  method: "DELETE",
  path: "/api/nodes/{id}/vram-budget",
  documentedPath: "/api/nodes/{id}/vram-budget",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "Node id from list_nodes" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "Node id from list_nodes" } },
    required: ["id"],
    additionalProperties: false,
  },
});
