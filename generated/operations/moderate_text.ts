// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaModerationResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({ input: z.union([z.string(), z.array(z.string()).min(1)]), model: z.string().optional() })
        .strict(),
      full: z.boolean().optional(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaModerationResponse;

export const moderateText: Operation<Request, Response, "generate"> = {
  name: "moderate_text",
  description: "Judge whether a text is harmful or unsafe. Returns flags by category in data.results.",
  effect: "generate",
  groups: ["text", "privacy"],
  runs: { modelAt: "request.model", job: "chat" },
  omit: ["results.category_applied_input_types"],
  method: "POST",
  path: "/v1/moderations",
  documentedPath: "/v1/moderations",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  userFiles: {
    each: { at: "input_file", kind: "any" },
    textAt: "request.input",
    saves: { rowsAt: "data.results" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: { type: "string", description: "Text to check, or a list; none may be blank" },
          model: { type: "string", description: "Text model that acts as judge, from list_models" },
        },
      },
      input_file: { type: "string", description: "Document to use as input" },
      each: { type: "string", description: "Folder or glob: runs once a file; save_as a .csv" },
      save_as: { type: "string", description: "Path such as out/a.csv" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          input: {
            description: "Text to check, or a list; none may be blank",
            anyOf: [{ type: "string" }, { type: "array", minItems: 1, items: { type: "string" } }],
          },
          model: { type: "string", description: "Text model that acts as judge, from list_models" },
        },
        required: ["input"],
        additionalProperties: false,
      },
      full: { type: "boolean", description: "Every field of the answer" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as input", type: "string" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
