// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { ConfigGallery } from "../types.js";

export type Request = Record<string, never>;

export type Response = ConfigGallery[];

export const listBackendGalleries = defineOperation<Request, Response>({
  name: "list_backend_galleries",
  description: "List the sources that LocalAI installs backends from.",
  effect: "read",
  groups: ["backends", "admin"],
  holdsSecrets: true,
  switch: "gallery",
  method: "GET",
  path: "/backends/galleries",
  documentedPath: "/backends/galleries",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
