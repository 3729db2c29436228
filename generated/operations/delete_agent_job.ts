// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
  confirm?: boolean;
};

export type Response = Record<string, string>;

export const deleteAgentJob = defineOperation<Request, Response>({
  name: "delete_agent_job",
  description: "Delete the record of one run of an agent task. Needs confirm.",
  effect: "destroy",
  groups: ["agents"],
  confirm: "delete that run and its result for good",
  switch: "mcp",
  notFound: "There is no job with that id. list_agent_jobs has them all.",
  method: "DELETE",
  path: "/api/agent/jobs/{id}",
  documentedPath: "/api/agent/jobs/{id}",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From run_agent_job or list_agent_jobs" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From run_agent_job or list_agent_jobs" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
    additionalProperties: false,
  },
});
