// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaKnownBackend } from "../types.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      modality: z.string().optional(),
      installed: z.boolean().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaKnownBackend[];

export const listKnownBackends: Operation<Request, Response, "read"> = {
  name: "list_known_backends",
  description: "List every backend that LocalAI can import a model for, installed or not.",
  effect: "read",
  groups: ["backends", "admin"],
  list: {
    keep: ["name", "modality", "installed"],
    search: ["name", "modality", "description"],
    filters: { modality: "modality", installed: "installed" },
    pageSize: 100,
  },
  switch: "gallery",
  method: "GET",
  path: "/backends/known",
  documentedPath: "/backends/known",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      modality: { type: "string", description: "Only with this modality" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      modality: { type: "string", description: "Only with this modality" },
      installed: { type: "boolean", description: "Only these, or only the others" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 100" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
