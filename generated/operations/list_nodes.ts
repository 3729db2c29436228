// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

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

export const listNodes = defineOperation<Request, Response>({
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
});
