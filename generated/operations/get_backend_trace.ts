// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string(), full: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, unknown>;

export const getBackendTrace: Operation<Request, Response, "read"> = {
  name: "get_backend_trace",
  description: "Read one traced backend operation with its input and output.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  notFound: { means: "There is no trace with that id. Old ones are dropped." },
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
    properties: {
      id: { type: "string", description: "From list_backend_traces" },
      full: { type: "boolean", description: "Include sound and pictures as base64; large" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
