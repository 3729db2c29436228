// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaModelCapabilitiesResponse } from "../types.js";

const validator = () =>
  z
    .object({
      filter: z.string().optional(),
      exclude_configured: z.boolean().optional(),
      query: z.string().optional(),
      capability: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaModelCapabilitiesResponse;

export const listModelCapabilities: Operation<Request, Response, "read"> = {
  name: "list_model_capabilities",
  description: "List installed models with what each can do, such as chat, vision, image, tts or transcript.",
  aliases: ["list_installed_models"],
  effect: "read",
  groups: ["models", "admin", "everyday"],
  alsoAt: ["GET /api/models/capabilities"],
  list: {
    at: "data",
    keep: ["id", "capabilities"],
    search: ["id", "capabilities"],
    filters: { capability: "capabilities" },
    pageSize: 100,
    sortBy: "id",
  },
  listed: "by-default",
  method: "GET",
  path: "/v1/models/capabilities",
  documentedPath: "/v1/models/capabilities",
  parameters: { filter: { in: "query" }, exclude_configured: { in: "query", wire: "excludeConfigured" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { capability: { type: "string", description: "Only with this capability" } },
  },
  inputSchema: {
    type: "object",
    properties: {
      filter: { type: "string", description: "Regular expression on names" },
      exclude_configured: { type: "boolean", description: "false adds configured models' weight files" },
      query: { type: "string", description: "Words to look for" },
      capability: { type: "string", description: "Only with this capability" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 100" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
