// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { ConfigGallery } from "../types.js";

export type Request = Record<string, never>;

export type Response = ConfigGallery[];

export const listModelGalleries = defineOperation<Request, Response>({
  name: "list_model_galleries",
  description: "List the sources that LocalAI installs models from.",
  effect: "read",
  groups: ["gallery", "admin"],
  aliases: ["list_galleries"],
  holdsSecrets: true,
  switch: "gallery",
  method: "GET",
  path: "/models/galleries",
  documentedPath: "/models/galleries",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
