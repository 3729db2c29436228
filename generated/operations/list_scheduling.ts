// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { UndocumentedScheduling } from "../types.js";

export type Request = Record<string, never>;

export type Response = UndocumentedScheduling[];

export const listScheduling = defineOperation<Request, Response>({
  name: "list_scheduling",
  description: "List the cluster's rules for where and in how many replicas models run.",
  effect: "read",
  groups: ["cluster", "admin"],
  switch: "distributed",
  method: "GET",
  path: "/api/nodes/scheduling",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
