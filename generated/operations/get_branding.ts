// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiBrandingResponse } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiBrandingResponse;

export const getBranding: Operation<Request, Response, "read"> = {
  name: "get_branding",
  description: "Get the name, tagline and logo addresses that LocalAI's web page shows.",
  effect: "read",
  groups: ["branding", "admin"],
  switch: "webui",
  method: "GET",
  path: "/api/branding",
  documentedPath: "/api/branding",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
