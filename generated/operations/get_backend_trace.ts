// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
};

export type Response = Record<string, unknown>;

export const getBackendTrace = defineOperation<Request, Response>({
  name: "get_backend_trace",
  description: "Read one traced backend operation with its input and output.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  notFound: "There is no trace with that id. Old ones are dropped.",
  method: "GET",
  path: "/api/backend-traces/{id}",
  documentedPath: "/api/backend-traces/{id}",
  parameters: { id: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_backend_traces" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_backend_traces" } },
    required: ["id"],
    additionalProperties: false,
  },
});
