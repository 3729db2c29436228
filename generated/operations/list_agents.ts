// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = Record<string, never>;

export type Response = {
  agents?: string[] | null;
  statuses?: Record<string, unknown> | null;
};

export const listAgents = defineOperation<Request, Response>({
  name: "list_agents",
  description: "List the standing agents in LocalAI's agent pool. Returns data.agents.",
  effect: "read",
  groups: ["agents"],
  switch: "agents",
  method: "GET",
  path: "/api/agents",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
