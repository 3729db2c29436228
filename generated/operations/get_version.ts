// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  version?: string;
};

export const getVersion: Operation<Request, Response, "read"> = {
  name: "get_version",
  description: "Get LocalAI's version.",
  effect: "read",
  groups: ["monitoring", "admin"],
  alsoAt: ["GET /api/version"],
  method: "GET",
  path: "/version",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
