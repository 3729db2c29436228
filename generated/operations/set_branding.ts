// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

export type Request = {
  request: {
    instance_name?: string;
    instance_tagline?: string;
  };
};

export type Response = UndocumentedOutcome;

export const setBranding = defineOperation<Request, Response>({
  name: "set_branding",
  description: "Set the name or tagline that LocalAI's web page shows.",
  effect: "change",
  groups: ["branding", "admin"],
  remoteConfigs: { "request.galleries.url": "always", "request.backend_galleries.url": "always" },
  switch: "webui",
  method: "POST",
  path: "/api/settings",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          instance_name: { type: "string", description: "Title in the web UI; empty restores the default" },
          instance_tagline: {
            type: "string",
            description: "Line under the title; empty restores the default",
          },
        },
      },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        minProperties: 1,
        properties: {
          instance_name: {
            type: "string",
            description: "Title in the web UI; empty restores the default",
            clearable: true,
          },
          instance_tagline: {
            type: "string",
            description: "Line under the title; empty restores the default",
            clearable: true,
          },
        },
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
