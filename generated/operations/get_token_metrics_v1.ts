// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      period: z.enum(["day", "week", "month", "all"]).optional(),
      model: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  usage?: Record<string, unknown>[] | null;
  totals?: Record<string, number> | null;
  viewer?: Record<string, string> | null;
};

export const getTokenMetricsV1: Operation<Request, Response, "read"> = {
  name: "get_token_metrics_v1",
  description: "The same as get_token_metrics, from LocalAI's usage report.",
  effect: "read",
  groups: ["monitoring"],
  sameAs: "get_token_metrics",
  omit: ["viewer"],
  list: {
    at: "usage",
    keep: ["bucket", "model", "prompt_tokens", "completion_tokens", "request_count"],
    filters: { model: "model" },
    pageSize: 20,
    newestLast: true,
  },
  note: "Counts only chat, completion, edit, moderation and embedding calls. Image, video, audio, detection, face, rerank, MCP chat, Ollama and streamed create_response calls are left out, so an absent model may be in use: see list_backend_traces. Embeddings and unstreamed completions count 0 tokens. Without user accounts, counts reset when LocalAI restarts.",
  method: "GET",
  path: "/api/usage",
  documentedPath: "/v1/tokenMetrics",
  parameters: { period: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      period: {
        type: "string",
        description: "Time span; default month",
        enum: ["day", "week", "month", "all"],
      },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      period: {
        type: "string",
        description: "Time span; default month",
        enum: ["day", "week", "month", "all"],
      },
      model: { type: "string", description: "Only with this model" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 20" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
  validator,
};
