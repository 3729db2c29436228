// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

export type Request = Record<string, never>;

export type Response = UndocumentedOutcome;

export const reloadModels = defineOperation<Request, Response>({
  name: "reload_models",
  description: "Read the model config files again, after they were changed on disk.",
  effect: "change",
  groups: ["config", "admin"],
  switch: "gallery",
  method: "POST",
  path: "/models/reload",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
});
