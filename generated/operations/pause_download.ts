// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

export type Request = {
  job_id: string;
};

export type Response = UndocumentedOutcome;

export const pauseDownload = defineOperation<Request, Response>({
  name: "pause_download",
  description: "Stop a running download and keep what it has fetched. Installing again resumes it.",
  effect: "change",
  groups: ["gallery", "admin"],
  switch: "webui",
  notFound: "Only a download that is under way can be stopped. One that is queued must start first.",
  method: "POST",
  path: "/api/operations/{job_id}/pause",
  parameters: { job_id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { job_id: { type: "string", description: "From list_downloads" } },
    required: ["job_id"],
  },
  inputSchema: {
    type: "object",
    properties: { job_id: { type: "string", description: "From list_downloads" } },
    required: ["job_id"],
    additionalProperties: false,
  },
});
