// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiBrandingResponse } from "../types.js";

export type Request = Record<string, never>;

export type Response = LocalaiBrandingResponse;

export const getBranding = defineOperation<Request, Response>({
  name: "get_branding",
  description: "Get the name, tagline and logo addresses that LocalAI's web page shows.",
  effect: "read",
  groups: ["branding", "admin"],
  switch: "webui",
  method: "GET",
  path: "/api/branding",
  documentedPath: "/api/branding",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
