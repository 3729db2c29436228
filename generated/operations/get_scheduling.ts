// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { UndocumentedScheduling } from "../types.js";

export type Request = {
  model_name: string;
};

export type Response = UndocumentedScheduling;

export const getScheduling = defineOperation<Request, Response>({
  name: "get_scheduling",
  description: "Read one model's scheduling rule in the cluster.",
  effect: "read",
  groups: ["cluster", "admin"],
  choices: {
    model_name: { noun: "scheduling rule", from: "list_scheduling", at: ["model_name"], check: "after" },
  },
  switch: "distributed",
  method: "GET",
  path: "/api/nodes/scheduling/{model_name}",
  parameters: { model_name: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { model_name: { type: "string", description: "Name from list_scheduling" } },
    required: ["model_name"],
  },
  inputSchema: {
    type: "object",
    properties: { model_name: { type: "string", description: "Name from list_scheduling" } },
    required: ["model_name"],
    additionalProperties: false,
  },
});
