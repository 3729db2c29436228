// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { ConfigGallery } from "../types.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = ConfigGallery[];

export const listBackendGalleries: Operation<Request, Response, "read"> = {
  name: "list_backend_galleries",
  description: "List the sources that LocalAI installs backends from.",
  effect: "read",
  groups: ["backends", "admin"],
  holdsSecrets: true,
  switch: "gallery",
  method: "GET",
  path: "/backends/galleries",
  documentedPath: "/backends/galleries",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
