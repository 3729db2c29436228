// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({ instance_name: z.string().optional(), instance_tagline: z.string().optional() })
        .strict()
        .refine((fields) => Object.keys(fields).length >= 1, "Too few fields: give at least 1"),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedOutcome;

export const setBranding: Operation<Request, Response, "change"> = {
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
  validator,
};
