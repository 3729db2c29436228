// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { GalleryUpgradeInfo } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, GalleryUpgradeInfo>;

export const checkBackendUpgrades: Operation<Request, Response, "change"> = {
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
  validator,
};
