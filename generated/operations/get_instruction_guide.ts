// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiAPIInstructionResponse } from "../types.js";

const validator = () =>
  z.object({ name: z.string(), format: z.enum(["markdown", "json"]).optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string | LocalaiAPIInstructionResponse;

export const getInstructionGuide: Operation<Request, Response, "read"> = {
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
  validator,
};
