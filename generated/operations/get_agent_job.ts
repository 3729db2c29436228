// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaJob } from "../types.js";

const validator = () =>
  z.object({ id: z.string(), full: z.boolean().optional(), wait: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaJob;

export const getAgentJob: Operation<Request, Response, "read"> = {
  name: "get_agent_job",
  description:
    "See how one run of an agent task stands, or wait for it. Returns state and data.result; with full, every step in data.traces.",
  effect: "read",
  groups: ["agents"],
  otherNames: { job_id: "id" },
  job: { kind: "agent", poll: "get_agent_job" },
  omit: ["traces"],
  switch: "mcp",
  notFound: { means: "There is no job with that id.", next: "list_agent_jobs has them all." },
  method: "GET",
  path: "/api/agent/jobs/{id}",
  documentedPath: "/api/agent/jobs/{id}",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From run_agent_job or list_agent_jobs" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From run_agent_job or list_agent_jobs" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
