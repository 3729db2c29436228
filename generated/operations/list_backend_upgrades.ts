// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { GalleryUpgradeInfo } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, GalleryUpgradeInfo>;

export const listBackendUpgrades: Operation<Request, Response, "read"> = {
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
  validator,
};
