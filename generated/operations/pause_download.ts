// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

const validator = () => z.object({ job_id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedOutcome;

export const pauseDownload: Operation<Request, Response, "change"> = {
  name: "pause_download",
  description: "Stop a running download and keep what it has fetched. Installing again resumes it.",
  effect: "change",
  groups: ["gallery", "admin"],
  switch: "webui",
  notFound: {
    means: "Only a download that is under way can be stopped. One that is queued must start first.",
  },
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
  validator,
};
