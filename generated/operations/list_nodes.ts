// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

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

export type Response = {
  id?: string;
  name?: string;
  node_type?: string;
  address?: string;
  status?: string;
  total_vram?: number;
  available_vram?: number;
  total_ram?: number;
  available_ram?: number;
  gpu_vendor?: string;
  max_replicas_per_model?: number;
  vram_budget?: string;
  last_heartbeat?: string;
  [other: string]: unknown;
}[];

export const listNodes: Operation<Request, Response, "read"> = {
  name: "list_nodes",
  description: "List the worker nodes of a distributed LocalAI, with their health and memory.",
  effect: "read",
  groups: ["cluster", "admin"],
  holdsSecrets: true,
  list: {
    keep: [
      "id",
      "name",
      "node_type",
      "status",
      "total_vram",
      "available_vram",
      "available_ram",
      "vram_budget",
      "max_replicas_per_model",
      "labels",
    ],
    search: ["name", "status"],
    pageSize: 20,
  },
  switch: "distributed",
  method: "GET",
  path: "/api/nodes",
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
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
