// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string(), full: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, unknown>;

export const getRequestTrace: Operation<Request, Response, "read"> = {
  name: "get_request_trace",
  description: "Read one traced API request with its headers and bodies.",
  effect: "read",
  groups: ["logs", "admin"],
  holdsSecrets: true,
  notFound: { means: "There is no trace with that id. Old ones are dropped." },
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
    properties: {
      id: { type: "string", description: "From list_request_traces" },
      full: { type: "boolean", description: "Include sound and pictures as base64; large" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
