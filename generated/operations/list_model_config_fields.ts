// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      section: z
        .enum([
          "all",
          "general",
          "alias",
          "llm",
          "parameters",
          "templates",
          "functions",
          "reasoning",
          "diffusers",
          "tts",
          "pipeline",
          "grpc",
          "agent",
          "mcp",
          "router",
          "proxy",
          "mitm",
          "pii",
          "other",
        ])
        .optional(),
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, unknown> | Record<string, unknown>[];

export const listModelConfigFields: Operation<Request, Response, "read"> = {
  name: "list_model_config_fields",
  description: "Look up the settings that a model's config can hold.",
  effect: "read",
  groups: ["config", "admin"],
  defaultQuery: { section: "all" },
  omit: ["sections"],
  list: {
    at: "fields",
    keep: ["path", "ui_type", "description"],
    search: ["path", "label", "description"],
    pageSize: 40,
  },
  switch: "webui",
  method: "GET",
  path: "/api/models/config-metadata",
  documentedPath: "/api/models/config-metadata",
  parameters: { section: { in: "query" } },
  advertisedSchema: {
    type: "object",
    properties: {
      section: {
        type: "string",
        description: "Group of fields; default all",
        enum: [
          "all",
          "general",
          "alias",
          "llm",
          "parameters",
          "templates",
          "functions",
          "reasoning",
          "diffusers",
          "tts",
          "pipeline",
          "grpc",
          "agent",
          "mcp",
          "router",
          "proxy",
          "mitm",
          "pii",
          "other",
        ],
      },
      query: { type: "string", description: "Words to look for" },
      offset: { type: "integer", description: "Rows to skip" },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      section: {
        type: "string",
        description: "Group of fields; default all",
        enum: [
          "all",
          "general",
          "alias",
          "llm",
          "parameters",
          "templates",
          "functions",
          "reasoning",
          "diffusers",
          "tts",
          "pipeline",
          "grpc",
          "agent",
          "mcp",
          "router",
          "proxy",
          "mitm",
          "pii",
          "other",
        ],
      },
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 40" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
