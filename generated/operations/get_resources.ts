// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({}).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  type?: "gpu" | "ram";
  available?: boolean;
  gpus?: Record<string, unknown>[] | null;
  ram?: Record<string, unknown> | null;
  aggregate?: Record<string, unknown> | null;
  storage_size?: number;
  reclaimer_enabled?: boolean;
  reclaimer_threshold?: number;
  watchdog_interval?: string;
};

export const getResources: Operation<Request, Response, "read"> = {
  name: "get_resources",
  description: "Get the server's GPUs, and its total and free VRAM and RAM in bytes.",
  effect: "read",
  groups: ["monitoring", "admin"],
  switch: "webui",
  method: "GET",
  path: "/api/resources",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: { type: "object", properties: {}, additionalProperties: false },
  validator,
};
