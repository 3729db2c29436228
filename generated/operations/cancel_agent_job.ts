// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, string>;

export const cancelAgentJob: Operation<Request, Response, "change"> = {
  name: "cancel_agent_job",
  description: "Stop a run of an agent task.",
  effect: "change",
  groups: ["agents"],
  otherNames: { job_id: "id" },
  switch: "mcp",
  notFound: { means: "There is no job with that id.", next: "list_agent_jobs has them all." },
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
  validator,
};
