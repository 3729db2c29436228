// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaPIIAnalyzeResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          detectors: z.array(z.string()).optional(),
          model: z.string().optional(),
          reveal: z.boolean().optional(),
          text: z.string(),
        })
        .strict(),
      confirm: z.boolean().optional(),
      input_file: z.string().optional(),
      each: z.string().optional(),
      save_as: z.string().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaPIIAnalyzeResponse;

export const detectPii: Operation<Request, Response, "generate"> = {
  name: "detect_pii",
  description: "Find personal data and credentials in a text, leaving it as it is. Returns data.entities.",
  effect: "generate",
  groups: ["privacy"],
  needsOneOf: ["detectors", "model"],
  method: "POST",
  path: "/api/pii/analyze",
  documentedPath: "/api/pii/analyze",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  runs: { modelAt: "request.model" },
  userFiles: {
    each: { at: "input_file", kind: "any" },
    textAt: "request.text",
    saves: { rowsAt: "data.entities" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          detectors: {
            type: "array",
            description: "Detector models from get_middleware_status; give these or model",
            items: { type: "string" },
          },
          model: { type: "string", description: "Model whose PII policy applies when detectors is empty" },
          reveal: { type: "boolean", description: "Add a short hash of each match; admins only" },
          text: { type: "string", description: "Text to scan for personal data" },
        },
      },
      input_file: { type: "string", description: "Document to use as text" },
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
          detectors: {
            type: "array",
            description: "Detector models from get_middleware_status; give these or model",
            items: { type: "string" },
          },
          model: { type: "string", description: "Model whose PII policy applies when detectors is empty" },
          reveal: { type: "boolean", description: "Add a short hash of each match; admins only" },
          text: { type: "string", description: "Text to scan for personal data" },
        },
        required: ["text"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
      input_file: { description: "Document to use as text", type: "string" },
      each: { description: "Folder or glob: runs once a file; save_as a .csv", type: "string" },
      save_as: { description: "Path such as out/a.csv", type: "string" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
