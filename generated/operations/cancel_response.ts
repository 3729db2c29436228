// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaORResponseResource } from "../types.js";

const validator = () => z.object({ id: z.string(), full: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaORResponseResource;

export const cancelResponse: Operation<Request, Response, "change"> = {
  name: "cancel_response",
  description: "Stop a background response that is still running. Returns its status in data.",
  effect: "change",
  groups: ["text"],
  omit: [
    "object",
    "tool_choice",
    "parallel_tool_calls",
    "temperature",
    "top_p",
    "presence_penalty",
    "frequency_penalty",
    "top_logprobs",
    "max_output_tokens",
    "text",
    "truncation",
    "store",
    "background",
    "service_tier",
    "usage.input_tokens_details",
    "usage.output_tokens_details",
  ],
  notFound: { means: "There is no response with that id. They are lost when LocalAI restarts." },
  method: "POST",
  path: "/v1/responses/{id}/cancel",
  documentedPath: "/v1/responses/{id}/cancel",
  parameters: { id: { in: "path" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From create_response" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From create_response" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
