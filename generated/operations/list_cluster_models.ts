// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { NodesNodeModel } from "../types.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = NodesNodeModel[];

export const listClusterModels: Operation<Request, Response, "read"> = {
  name: "list_cluster_models",
  description: "List which models are loaded on which worker nodes.",
  effect: "read",
  groups: ["cluster", "admin"],
  list: {
    keep: ["model_name", "node_id", "replica_index", "state", "in_flight"],
    search: ["model_name", "node_id"],
    pageSize: 40,
  },
  switch: "distributed",
  method: "GET",
  path: "/api/nodes/models",
  documentedPath: "/api/nodes/models",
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
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 40" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
