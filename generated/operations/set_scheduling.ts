// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { UndocumentedScheduling } from "../types.js";

const validator = () =>
  z
    .object({
      request: z
        .object({
          model_name: z.string(),
          node_selector: z.record(z.string(), z.string()).optional(),
          min_replicas: z.number().int().gte(0).lte(2147483647).optional(),
          max_replicas: z.number().int().gte(0).lte(2147483647).optional(),
          spread_all: z.boolean().optional(),
          route_policy: z.enum(["round_robin", "prefix_cache", ""]).optional(),
          balance_abs_threshold: z.number().int().gte(0).lte(2147483647).optional(),
          balance_rel_threshold: z.number().gte(0).optional(),
          min_prefix_match: z.number().gte(0).lte(1).optional(),
        })
        .strict(),
      confirm: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = UndocumentedScheduling;

export const setScheduling: Operation<Request, Response, "change"> = {
  name: "set_scheduling",
  description:
    "Set on which nodes and in how many replicas a model runs. Replaces its rule, so give every value that should stay. Needs confirm.",
  effect: "change",
  groups: ["cluster", "admin"],
  confirm: "replace that model's scheduling rule, resetting any selector or replica count not given",
  choices: {
    "request.model_name": { noun: "installed model", from: "list_models", at: ["data.id"], check: "before" },
  },
  switch: "distributed",
  method: "POST",
  path: "/api/nodes/scheduling",
  parameters: { request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          model_name: { type: "string", description: "Installed model from list_models" },
          node_selector: {
            type: "object",
            description: "Labels a node must have; leaving it out clears them",
          },
          min_replicas: { type: "integer", description: "Copies to keep loaded; leaving it out resets to 0" },
          max_replicas: { type: "integer", description: "Most copies; 0 or left out means no limit" },
          spread_all: {
            type: "boolean",
            description: "One copy on every matching node; excludes replica counts",
          },
          route_policy: {
            type: "string",
            description: "How requests are shared among copies",
            enum: ["round_robin", "prefix_cache"],
          },
        },
        required: ["model_name"],
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      request: {
        type: "object",
        properties: {
          model_name: { type: "string", description: "Installed model from list_models" },
          node_selector: {
            type: "object",
            description: "Labels a node must have; leaving it out clears them",
            additionalProperties: { type: "string" },
          },
          min_replicas: {
            type: "integer",
            description: "Copies to keep loaded; leaving it out resets to 0",
            minimum: 0,
            maximum: 2147483647,
          },
          max_replicas: {
            type: "integer",
            description: "Most copies; 0 or left out means no limit",
            minimum: 0,
            maximum: 2147483647,
          },
          spread_all: {
            type: "boolean",
            description: "One copy on every matching node; excludes replica counts",
          },
          route_policy: {
            type: "string",
            description: "How requests are shared among copies",
            enum: ["round_robin", "prefix_cache", ""],
            clearable: true,
          },
          balance_abs_threshold: {
            type: "integer",
            description: "Extra requests tolerated on a cache-warm copy; 0 for default",
            minimum: 0,
            maximum: 2147483647,
          },
          balance_rel_threshold: {
            type: "number",
            description: "Load ratio tolerated on a cache-warm copy, from 1; 0 for default",
            minimum: 0,
          },
          min_prefix_match: {
            type: "number",
            description: "Share of a prompt that must be cached; 0 for default",
            minimum: 0,
            maximum: 1,
          },
        },
        required: ["model_name"],
        additionalProperties: false,
      },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["request"],
    additionalProperties: false,
  },
  validator,
};
