// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaORResponseResource } from "../types.js";

export type Request = {
  id: string;
  full?: boolean;
};

export type Response = SchemaORResponseResource;

export const cancelResponse = defineOperation<Request, Response>({
  name: "cancel_response",
  description: "Stop a background response that is still running. Returns its status in data.",
  effect: "change",
  groups: ["text"],
  omit: [
    "object",
    "tool_choice",
    "parallel_tool_calls",
    "temperature",
    "top_p",
    "presence_penalty",
    "frequency_penalty",
    "top_logprobs",
    "max_output_tokens",
    "text",
    "truncation",
    "store",
    "background",
    "service_tier",
    "usage.input_tokens_details",
    "usage.output_tokens_details",
  ],
  shape: "without-empty",
  notFound: "There is no response with that id. They are lost when LocalAI restarts.",
  method: "POST",
  path: "/v1/responses/{id}/cancel",
  documentedPath: "/v1/responses/{id}/cancel",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From create_response" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From create_response" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    required: ["id"],
    additionalProperties: false,
  },
});
