// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
};

export type Response = Record<string, string>;

export const cancelAgentJob = defineOperation<Request, Response>({
  name: "cancel_agent_job",
  description: "Stop a run of an agent task.",
  effect: "change",
  groups: ["agents"],
  otherNames: { job_id: "id" },
  switch: "mcp",
  notFound: "There is no job with that id. list_agent_jobs has them all.",
  method: "POST",
  path: "/api/agent/jobs/{id}/cancel",
  documentedPath: "/api/agent/jobs/{id}/cancel",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From run_agent_job or list_agent_jobs" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From run_agent_job or list_agent_jobs" } },
    required: ["id"],
    additionalProperties: false,
  },
});
