// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = Record<string, never>;

export type Response = {
  paths?: Record<string, unknown> | null;
  definitions?: Record<string, unknown> | null;
};

export const getSwagger = defineOperation<Request, Response>({
  name: "get_swagger",
  description:
    "Fetch the running LocalAI's whole Swagger (OpenAPI) document. Returns a preview, with the whole at saved_path.",
  effect: "read",
  groups: ["guides"],
  verbatim: true,
  method: "GET",
  path: "/swagger/doc.json",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
