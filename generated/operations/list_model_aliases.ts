// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiAliasInfo } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiAliasInfo[];

export const listModelAliases: Operation<Request, Response, "read"> = {
  name: "list_model_aliases",
  description: "List model aliases and the model that each points to.",
  aliases: ["list_aliases"],
  effect: "read",
  groups: ["models", "admin"],
  switch: "gallery",
  method: "GET",
  path: "/api/aliases",
  documentedPath: "/api/aliases",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
