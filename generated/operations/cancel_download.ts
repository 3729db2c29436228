// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

const validator = () => z.object({ job_id: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedOutcome;

export const cancelDownload: Operation<Request, Response, "destroy"> = {
  name: "cancel_download",
  description: "Cancel a running model or backend download. Needs confirm.",
  effect: "destroy",
  groups: ["gallery", "admin"],
  confirm: "stop that download and throw away what it has fetched",
  switch: "webui",
  notFound: {
    means: "Only a download that is under way can be stopped. One that is queued must start first.",
  },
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
  validator,
};
