// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaModelLoadingStatus } from "../types.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaModelLoadingStatus;

export const getModelLoadStatus: Operation<Request, Response, "read"> = {
  name: "get_model_load_status",
  description: "See how far a model's loading has come on a cluster. Returns state and progress in data.",
  effect: "read",
  groups: ["cluster", "admin"],
  switch: "distributed",
  notFound: { means: "That model is not being loaded now." },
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
  validator,
};
