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

export type Response = {
  Name?: string;
  RunFile?: string;
  IsMeta?: boolean;
  IsSystem?: boolean;
  Metadata?: Record<string, string> | null;
  upgrade_available?: boolean;
  available_version?: string;
  nodes?: Record<string, unknown>[] | null;
}[];

export const listBackends: Operation<Request, Response, "read"> = {
  name: "list_backends",
  description: "List the installed backends, which are the engines that run models.",
  effect: "read",
  groups: ["backends", "admin"],
  holdsSecrets: true,
  list: {
    keep: ["Name", "Metadata.version", "Metadata.alias", "upgrade_available", "available_version"],
    search: ["Name"],
    pageSize: 50,
    sortBy: "Name",
  },
  switch: "gallery",
  method: "GET",
  path: "/backends",
  documentedPath: "/backends",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      offset: { type: "integer", description: "Rows to skip" },
    },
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
