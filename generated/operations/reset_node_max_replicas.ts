// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, boolean>;

export const resetNodeMaxReplicas: Operation<Request, Response, "change"> = {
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
  validator,
};
