// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { GalleryopOpStatus } from "../types.js";

const validator = () =>
  z.object({ uuid: z.string(), full: z.boolean().optional(), wait: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = GalleryopOpStatus;

export const getBackendJob: Operation<Request, Response, "read"> = {
  name: "get_backend_job",
  description:
    "See how a backend's install, upgrade or delete job stands, or wait for it. Returns state, with progress in data.",
  effect: "read",
  groups: ["backends", "admin"],
  otherNames: { job_id: "uuid" },
  alsoAt: ["GET /api/backends/job/{uuid}"],
  job: { kind: "gallery", poll: "get_backend_job" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  notFound: { means: "There is no job with that id. Jobs are forgotten when LocalAI restarts." },
  method: "GET",
  path: "/backends/jobs/{uuid}",
  documentedPath: "/backends/jobs/{uuid}",
  parameters: { uuid: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      uuid: { type: "string", description: "Job id from install_backend or list_backend_jobs" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["uuid"],
  },
  inputSchema: {
    type: "object",
    properties: {
      uuid: { type: "string", description: "Job id from install_backend or list_backend_jobs" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["uuid"],
    additionalProperties: false,
  },
  validator,
};
