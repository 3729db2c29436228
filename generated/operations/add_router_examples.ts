// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaRouterCorpusAddResponse } from "../types.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      request: z
        .object({
          entries: z
            .array(z.object({ labels: z.array(z.string()).min(1), text: z.string() }).strict())
            .min(1),
        })
        .strict(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaRouterCorpusAddResponse;

export const addRouterExamples: Operation<Request, Response, "change"> = {
  name: "add_router_examples",
  description: "Teach a router with labelled example prompts.",
  aliases: ["seed_router_corpus"],
  effect: "change",
  groups: ["routing", "admin"],
  otherNames: { router: "name" },
  choices: {
    name: { noun: "router", from: "get_middleware_status", at: ["router.models.name"], check: "before" },
  },
  method: "POST",
  path: "/api/router/{name}/corpus",
  documentedPath: "/api/router/{name}/corpus",
  parameters: { name: { in: "path" }, request: { in: "body" } },
  wrapper: "request",
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
      request: {
        type: "object",
        properties: {
          entries: {
            type: "array",
            description: "Labelled example prompts; texts already there are skipped",
            items: {
              type: "object",
              properties: {
                labels: {
                  type: "array",
                  description: "Labels from the router's policies, each once",
                  items: { type: "string" },
                },
                text: { type: "string", description: "Example prompt" },
              },
              required: ["text", "labels"],
            },
          },
        },
        required: ["entries"],
      },
    },
    required: ["name", "request"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: {
        type: "string",
        description: "Router model with the knn classifier, from get_middleware_status",
      },
      request: {
        type: "object",
        properties: {
          entries: {
            type: "array",
            description: "Labelled example prompts; texts already there are skipped",
            minItems: 1,
            items: {
              type: "object",
              properties: {
                labels: {
                  type: "array",
                  description: "Labels from the router's policies, each once",
                  minItems: 1,
                  items: { type: "string" },
                },
                text: { type: "string", description: "Example prompt" },
              },
              required: ["text", "labels"],
              additionalProperties: false,
            },
          },
        },
        required: ["entries"],
        additionalProperties: false,
      },
    },
    required: ["name", "request"],
    additionalProperties: false,
  },
  validator,
};
