// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z.object({ id: z.string(), request: z.object({ value: z.string() }).strict() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, string>;

export const setNodeVramBudget: Operation<Request, Response, "change"> = {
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
  validator,
};
