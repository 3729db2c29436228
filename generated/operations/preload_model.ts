// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaModelLoadResponse } from "../types.js";

const validator = () => z.object({ request: z.object({ model: z.string() }).strict() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaModelLoadResponse;

export const preloadModel: Operation<Request, Response, "change"> = {
  name: "preload_model",
  description: "Load a model into memory now, so that its first request is quick.",
  aliases: ["load_model"],
  effect: "change",
  groups: ["models", "admin"],
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  method: "POST",
  path: "/backend/load",
  documentedPath: "/backend/load",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { model: { type: "string", description: "Name from list_models" } },
        required: ["model"],
      },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: { model: { type: "string", description: "Name from list_models" } },
        required: ["model"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
