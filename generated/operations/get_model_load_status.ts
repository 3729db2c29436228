// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaModelLoadingStatus } from "../types.js";

export type Request = {
  id: string;
};

export type Response = SchemaModelLoadingStatus;

export const getModelLoadStatus = defineOperation<Request, Response>({
  name: "get_model_load_status",
  description: "See how far a model's loading has come on a cluster. Returns state and progress in data.",
  effect: "read",
  groups: ["cluster", "admin"],
  switch: "distributed",
  notFound: "That model is not being loaded now.",
  method: "GET",
  path: "/api/models/{id}/load-status",
  documentedPath: "/api/models/{id}/load-status",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "Name of the model being loaded" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "Name of the model being loaded" } },
    required: ["id"],
    additionalProperties: false,
  },
});
