// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
};

export type Response = Record<string, unknown>;

export const getRequestTrace = defineOperation<Request, Response>({
  name: "get_request_trace",
  description: "Read one traced API request with its headers and bodies.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  notFound: "There is no trace with that id. Old ones are dropped.",
  method: "GET",
  path: "/api/traces/{id}",
  documentedPath: "/api/traces/{id}",
  parameters: { id: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_request_traces" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_request_traces" } },
    required: ["id"],
    additionalProperties: false,
  },
});
