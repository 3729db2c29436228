// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedScheduling } from "../types.js";

const validator = () => z.object({ model_name: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedScheduling;

export const getScheduling: Operation<Request, Response, "read"> = {
  name: "get_scheduling",
  description: "Read one model's scheduling rule in the cluster.",
  effect: "read",
  groups: ["cluster", "admin"],
  choices: {
    model_name: { noun: "scheduling rule", from: "list_scheduling", at: ["model_name"], check: "after" },
  },
  switch: "distributed",
  method: "GET",
  path: "/api/nodes/scheduling/{model_name}",
  parameters: { model_name: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { model_name: { type: "string", description: "Name from list_scheduling" } },
    required: ["model_name"],
  },
  inputSchema: {
    type: "object",
    properties: { model_name: { type: "string", description: "Name from list_scheduling" } },
    required: ["model_name"],
    additionalProperties: false,
  },
  validator,
};
