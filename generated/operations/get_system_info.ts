// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaSystemInformationResponse } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaSystemInformationResponse;

export const getSystemInfo: Operation<Request, Response, "read"> = {
  name: "get_system_info",
  description: "List the models loaded in memory and the installed backends.",
  aliases: ["system_info"],
  effect: "read",
  groups: ["monitoring", "admin"],
  listed: "by-default",
  method: "GET",
  path: "/system",
  documentedPath: "/system",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
