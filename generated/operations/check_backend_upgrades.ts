// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { GalleryUpgradeInfo } from "../types.js";

export type Request = Record<string, never>;

export type Response = Record<string, GalleryUpgradeInfo>;

export const checkBackendUpgrades = defineOperation<Request, Response>({
  name: "check_backend_upgrades",
  description:
    "Make LocalAI look for new backend versions now, and install them if it is set to upgrade by itself.",
  effect: "change",
  groups: ["backends", "admin"],
  alsoAt: ["POST /api/backends/upgrades/check"],
  switch: "gallery",
  note: "This is what was known before the check. Call list_backend_upgrades in a moment for its findings.",
  method: "POST",
  path: "/backends/upgrades/check",
  documentedPath: "/backends/upgrades/check",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
