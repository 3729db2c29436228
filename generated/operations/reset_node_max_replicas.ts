// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
};

export type Response = Record<string, boolean>;

export const resetNodeMaxReplicas = defineOperation<Request, Response>({
  name: "reset_node_max_replicas",
  description: "Give a worker node back its own limit on copies of a model.",
  effect: "change",
  groups: ["cluster", "admin"],
  choices: { id: { noun: "node id", from: "list_nodes", at: ["id"], check: "before" } },
  switch: "distributed",
  note: "The limit that was set stays until the worker next registers.",
  method: "DELETE",
  path: "/api/nodes/{id}/max-replicas-per-model",
  documentedPath: "/api/nodes/{id}/max-replicas-per-model",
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
