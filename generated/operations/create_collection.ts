// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ request: z.object({ name: z.string() }).strict() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  status?: string;
  name?: string;
};

export const createCollection: Operation<Request, Response, "change"> = {
  name: "create_collection",
  description: "Create an empty document collection (knowledge base).",
  effect: "change",
  groups: ["retrieval"],
  mustNotExist: {
    "request.name": { noun: "collection", from: "list_collections", at: ["collections"], check: "before" },
  },
  switch: "agents",
  method: "POST",
  path: "/api/agents/collections",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { name: { type: "string", description: "Name of the new collection" } },
        required: ["name"],
      },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { name: { type: "string", description: "Name of the new collection" } },
        required: ["name"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
