// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiAPIInstructionResponse } from "../types.js";

export type Request = {
  name: string;
  format?: "markdown" | "json";
};

export type Response = string | LocalaiAPIInstructionResponse;

export const getInstructionGuide = defineOperation<Request, Response>({
  name: "get_instruction_guide",
  description: "Read one of LocalAI's own guides to its HTTP API. Returns Markdown in text.",
  effect: "read",
  groups: ["guides"],
  verbatim: true,
  choices: {
    name: { noun: "guide", from: "list_instruction_guides", at: ["instructions.name"], check: "after" },
  },
  method: "GET",
  path: "/api/instructions/{name}",
  documentedPath: "/api/instructions/{name}",
  parameters: { name: { in: "path", slash: "literal" }, format: { in: "query" } },
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "From list_instruction_guides" },
      format: {
        type: "string",
        description: "json gives the guide's OpenAPI excerpt",
        enum: ["markdown", "json"],
      },
    },
    required: ["name"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "From list_instruction_guides" },
      format: {
        type: "string",
        description: "json gives the guide's OpenAPI excerpt",
        enum: ["markdown", "json"],
      },
    },
    required: ["name"],
    additionalProperties: false,
  },
});
