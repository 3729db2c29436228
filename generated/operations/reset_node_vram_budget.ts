// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, boolean>;

export const resetNodeVramBudget: Operation<Request, Response, "change"> = {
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
  validator,
};
