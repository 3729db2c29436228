// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      id: z.string(),
      request: z.object({ value: z.number().int().gte(1).lte(2147483647) }).strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, number>;

export const setNodeMaxReplicas: Operation<Request, Response, "change"> = {
  name: "set_node_max_replicas",
  description: "Limit how many copies of one model a worker node may run.",
  effect: "change",
  groups: ["cluster", "admin"],
  choices: { id: { noun: "node id", from: "list_nodes", at: ["id"], check: "before" } },
  switch: "distributed",
  method: "PUT",
  path: "/api/nodes/{id}/max-replicas-per-model",
  documentedPath: "/api/nodes/{id}/max-replicas-per-model",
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
          value: { type: "integer", description: "Most copies of one model that the node may run" },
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
          value: {
            type: "integer",
            description: "Most copies of one model that the node may run",
            minimum: 1,
            maximum: 2147483647,
          },
        },
        required: ["value"],
        additionalProperties: false,
      },
    },
    required: ["id", "request"],
    additionalProperties: false,
  },
  validator,
};
