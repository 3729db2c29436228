// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  agents?: string[] | null;
  statuses?: Record<string, unknown> | null;
};

export const listAgents: Operation<Request, Response, "read"> = {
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
  validator,
};
