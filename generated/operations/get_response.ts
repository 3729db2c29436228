// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { SchemaORResponseResource } from "../types.js";

const validator = () =>
  z
    .object({
      id: z.string(),
      stream: z.boolean().optional(),
      starting_after: z.number().int().optional(),
      full: z.boolean().optional(),
      wait: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = SchemaORResponseResource;

export const getResponse: Operation<Request, Response, "read"> = {
  name: "get_response",
  description:
    "Fetch a stored or background response by its id. Returns state, and the reply in data.output.",
  effect: "read",
  groups: ["text"],
  otherNames: { job_id: "id" },
  verbatim: true,
  stream: "responses",
  job: { kind: "response", poll: "get_response" },
  omit: [
    "object",
    "tool_choice",
    "parallel_tool_calls",
    "temperature",
    "top_p",
    "presence_penalty",
    "frequency_penalty",
    "top_logprobs",
    "text",
    "truncation",
    "store",
    "background",
    "service_tier",
    "usage.input_tokens_details",
    "usage.output_tokens_details",
  ],
  notFound: { means: "There is no response with that id. They are lost when LocalAI restarts." },
  method: "GET",
  path: "/v1/responses/{id}",
  documentedPath: "/v1/responses/{id}",
  parameters: { id: { in: "path" }, stream: { in: "query" }, starting_after: { in: "query" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From create_response" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From create_response" },
      stream: { type: "boolean", description: "Replay its events; only if it was created with stream" },
      starting_after: { type: "integer", description: "Last event sequence number already seen" },
      full: { type: "boolean", description: "Every field of the answer" },
      wait: { type: "boolean", description: "Wait for the job to end; default false" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
