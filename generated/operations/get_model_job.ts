// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { GalleryopOpStatus } from "../types.js";

export type Request = {
  uuid: string;
  full?: boolean;
  wait?: boolean;
};

export type Response = GalleryopOpStatus;

export const getModelJob = defineOperation<Request, Response>({
  name: "get_model_job",
  description:
    "See how a model's install or delete job stands, or wait for it. Returns state, with progress in data.",
  effect: "read",
  groups: ["gallery", "admin"],
  aliases: ["get_job_status"],
  otherNames: { job_id: "uuid" },
  alsoAt: ["GET /api/models/job/{uuid}"],
  job: { kind: "gallery", poll: "get_model_job" },
  omit: ["processed", "cancelled", "cancellable", "file_name"],
  switch: "gallery",
  notFound: "There is no job with that id. Jobs are forgotten when LocalAI restarts.",
  method: "GET",
  path: "/models/jobs/{uuid}",
  documentedPath: "/models/jobs/{uuid}",
  parameters: { uuid: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      uuid: { type: "string", description: "Job id from install_model, delete_model or list_model_jobs" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["uuid"],
  },
  inputSchema: {
    type: "object",
    properties: {
      uuid: { type: "string", description: "Job id from install_model, delete_model or list_model_jobs" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["uuid"],
    additionalProperties: false,
  },
});
