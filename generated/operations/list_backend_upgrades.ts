// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { GalleryUpgradeInfo } from "../types.js";

export type Request = Record<string, never>;

export type Response = Record<string, GalleryUpgradeInfo>;

export const listBackendUpgrades = defineOperation<Request, Response>({
  name: "list_backend_upgrades",
  description: "List the installed backends that have a newer version.",
  effect: "read",
  groups: ["backends", "admin"],
  alsoAt: ["GET /api/backends/upgrades"],
  switch: "gallery",
  method: "GET",
  path: "/backends/upgrades",
  documentedPath: "/backends/upgrades",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
