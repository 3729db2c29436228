// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, unknown>;

export const listInstructionGuides: Operation<Request, Response, "read"> = {
  name: "list_instruction_guides",
  description: "List LocalAI's own guides to its HTTP API.",
  effect: "read",
  groups: ["guides"],
  omit: ["hint"],
  list: { at: "instructions", keep: ["name", "description"], search: ["name", "description"], pageSize: 50 },
  method: "GET",
  path: "/api/instructions",
  documentedPath: "/api/instructions",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { query: { type: "string", description: "Words to look for" } },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 50" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
