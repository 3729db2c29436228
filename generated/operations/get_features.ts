// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = Record<string, boolean>;

export const getFeatures: Operation<Request, Response, "read"> = {
  name: "get_features",
  description: "See which optional parts of LocalAI are on, such as agents, MCP and distributed mode.",
  effect: "read",
  groups: ["monitoring", "admin"],
  method: "GET",
  path: "/api/features",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
