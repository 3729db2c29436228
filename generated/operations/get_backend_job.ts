// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { GalleryopOpStatus } from "../types.js";

export type Request = {
  uuid: string;
  full?: boolean;
  wait?: boolean;
};

export type Response = GalleryopOpStatus;

export const getBackendJob = defineOperation<Request, Response>({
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
  notFound: "There is no job with that id. Jobs are forgotten when LocalAI restarts.",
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
});
