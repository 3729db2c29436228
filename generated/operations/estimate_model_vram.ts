// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { ModeladminVRAMResponse } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          context_size: z.number().int().gte(0).lte(2147483647).optional(),
          gpu_layers: z.number().int().lte(2147483647).optional(),
          kv_quant_bits: z.number().int().gte(8).lte(2147483647).optional(),
          model: z.string(),
        })
        .strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = ModeladminVRAMResponse;

export const estimateModelVram: Operation<Request, Response, "read"> = {
  name: "estimate_model_vram",
  description: "Estimate the GPU memory that an installed model needs at a context size.",
  aliases: ["vram_estimate"],
  effect: "read",
  groups: ["models", "admin"],
  otherNames: { model_name: "request.model" },
  choices: {
    "request.model": { noun: "installed model", from: "list_models", at: ["data.id"], check: "after" },
  },
  switch: "webui",
  method: "POST",
  path: "/api/models/vram-estimate",
  documentedPath: "/api/models/vram-estimate",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          context_size: {
            type: "integer",
            description: "In tokens; default is the model's setting, else 8192",
          },
          gpu_layers: { type: "integer", description: "Layers placed on the GPU; default all" },
          kv_quant_bits: { type: "integer", description: "Bits per KV cache value; default 16" },
          model: { type: "string", description: "Installed model from list_models" },
        },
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
        properties: {
          context_size: {
            type: "integer",
            description: "In tokens; default is the model's setting, else 8192",
            minimum: 0,
            maximum: 2147483647,
          },
          gpu_layers: {
            type: "integer",
            description: "Layers placed on the GPU; default all",
            maximum: 2147483647,
          },
          kv_quant_bits: {
            type: "integer",
            description: "Bits per KV cache value; default 16",
            minimum: 8,
            maximum: 2147483647,
          },
          model: { type: "string", description: "Installed model from list_models" },
        },
        required: ["model"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
