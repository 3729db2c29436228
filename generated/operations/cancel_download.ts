// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

export type Request = {
  job_id: string;
  confirm?: boolean;
};

export type Response = UndocumentedOutcome;

export const cancelDownload = defineOperation<Request, Response>({
  name: "cancel_download",
  description: "Cancel a running model or backend download. Needs confirm.",
  effect: "destroy",
  groups: ["gallery", "admin"],
  confirm: "stop that download and throw away what it has fetched",
  switch: "webui",
  notFound: "Only a download that is under way can be stopped. One that is queued must start first.",
  method: "POST",
  path: "/api/operations/{job_id}/cancel",
  parameters: { job_id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      job_id: { type: "string", description: "From list_downloads" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["job_id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      job_id: { type: "string", description: "From list_downloads" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["job_id"],
    additionalProperties: false,
  },
});
