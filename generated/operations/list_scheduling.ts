// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedScheduling } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedScheduling[];

export const listScheduling: Operation<Request, Response, "read"> = {
  name: "list_scheduling",
  description: "List the cluster's rules for where and in how many replicas models run.",
  effect: "read",
  groups: ["cluster", "admin"],
  switch: "distributed",
  method: "GET",
  path: "/api/nodes/scheduling",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
