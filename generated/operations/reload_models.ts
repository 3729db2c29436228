// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedOutcome } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedOutcome;

export const reloadModels: Operation<Request, Response, "change"> = {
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
  validator,
};
