// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { ModeladminVRAMResponse } from "../types.js";

export type Request = {
  request: {
    context_size?: number;
    gpu_layers?: number;
    kv_quant_bits?: number;
    model: string;
  };
};

export type Response = ModeladminVRAMResponse;

export const estimateModelVram = defineOperation<Request, Response>({
  name: "estimate_model_vram",
  description: "Estimate the GPU memory that an installed model needs at a context size.",
  effect: "read",
  groups: ["models", "admin"],
  aliases: ["vram_estimate"],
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
          },
          gpu_layers: { type: "integer", description: "Layers placed on the GPU; default all" },
          kv_quant_bits: { type: "integer", description: "Bits per KV cache value; default 16", minimum: 8 },
          model: { type: "string", description: "Installed model from list_models" },
        },
        required: ["model"],
        additionalProperties: false,
      },
    },
    required: ["request"],
    additionalProperties: false,
  },
});
