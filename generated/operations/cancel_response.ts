// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/operation.js";
import type { SchemaORResponseResource } from "../types.js";

export type Request = {
  id: string;
};

export type Response = SchemaORResponseResource;

export const cancelResponse = defineOperation<Request, Response>({
  name: "cancel_response",
  description: "Stop a background response that is still running. Returns its status in data.",
  effect: "change",
  groups: ["text"],
  shape: "without-empty",
  notFound: "There is no response with that id. They are lost when LocalAI restarts.",
  method: "POST",
  path: "/v1/responses/{id}/cancel",
  documentedPath: "/v1/responses/{id}/cancel",
  parameters: { id: { in: "path" } },
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From create_response" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From create_response" } },
    required: ["id"],
    additionalProperties: false,
  },
});
