// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  request: {
    name: string;
  };
};

export type Response = {
  status?: string;
  name?: string;
};

export const createCollection = defineOperation<Request, Response>({
  name: "create_collection",
  description: "Create an empty document collection (knowledge base).",
  effect: "change",
  groups: ["retrieval"],
  unused: {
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
});
