// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ all_users: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  collections?: string[] | null;
  count?: number;
  user_groups?: Record<string, unknown> | null;
};

export const listCollections: Operation<Request, Response, "read"> = {
  name: "list_collections",
  description: "List the document collections (knowledge bases). Returns data.collections.",
  effect: "read",
  groups: ["retrieval"],
  switch: "agents",
  method: "GET",
  path: "/api/agents/collections",
  parameters: { all_users: { in: "query" } },
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: {
    type: "object",
    properties: { all_users: { type: "boolean", description: "Include other accounts'; admins only" } },
    additionalProperties: false,
  },
  validator,
};
