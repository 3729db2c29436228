// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, string>;

export const deleteAgentJob: Operation<Request, Response, "destroy"> = {
  name: "delete_agent_job",
  description: "Delete the record of one run of an agent task. Needs confirm.",
  effect: "destroy",
  groups: ["agents"],
  confirm: "delete that run and its result for good",
  switch: "mcp",
  notFound: { means: "There is no job with that id.", next: "list_agent_jobs has them all." },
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
  validator,
};
