// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiAliasInfo } from "../types.js";

export type Request = Record<string, never>;

export type Response = LocalaiAliasInfo[];

export const listModelAliases = defineOperation<Request, Response>({
  name: "list_model_aliases",
  description: "List model aliases and the model that each points to.",
  effect: "read",
  groups: ["models", "admin"],
  aliases: ["list_aliases"],
  switch: "gallery",
  method: "GET",
  path: "/api/aliases",
  documentedPath: "/api/aliases",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
