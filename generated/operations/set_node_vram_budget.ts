// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
  request: {
    value: string;
  };
};

export type Response = Record<string, string>;

export const setNodeVramBudget = defineOperation<Request, Response>({
  name: "set_node_vram_budget",
  description: "Cap the GPU memory that a worker node may use.",
  effect: "change",
  groups: ["cluster", "admin"],
  otherNames: { node_id: "id", budget: "request.value" },
  choices: { id: { noun: "node id", from: "list_nodes", at: ["id"], check: "before" } },
  switch: "distributed",
  method: "PUT",
  path: "/api/nodes/{id}/vram-budget",
  documentedPath: "/api/nodes/{id}/vram-budget",
  parameters: { id: { in: "path" }, request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "Node id from list_nodes" },
      request: {
        type: "object",
        properties: {
          value: { type: "string", description: "Share such as 80% or size such as 12GB; empty clears it" },
        },
        required: ["value"],
      },
    },
    required: ["id", "request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "Node id from list_nodes" },
      request: {
        type: "object",
        properties: {
          value: { type: "string", description: "Share such as 80% or size such as 12GB; empty clears it" },
        },
        required: ["value"],
        additionalProperties: false,
      },
    },
    required: ["id", "request"],
    additionalProperties: false,
  },
});
