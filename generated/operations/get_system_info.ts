// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { SchemaSystemInformationResponse } from "../types.js";

export type Request = Record<string, never>;

export type Response = SchemaSystemInformationResponse;

export const getSystemInfo = defineOperation<Request, Response>({
  name: "get_system_info",
  description: "List the models loaded in memory and the installed backends.",
  effect: "read",
  groups: ["monitoring", "admin"],
  aliases: ["system_info"],
  listed: "by-default",
  method: "GET",
  path: "/system",
  documentedPath: "/system",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
