// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ query: z.string().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  paths?: Record<string, unknown> | null;
  definitions?: Record<string, unknown> | null;
};

export const getSwagger: Operation<Request, Response, "read"> = {
  name: "get_swagger",
  description:
    "Look up routes in the running LocalAI's Swagger (OpenAPI) document by query, or fetch all of it. Returns the matching routes, or a first page with the whole at saved_path.",
  effect: "read",
  groups: ["guides"],
  verbatim: true,
  method: "GET",
  path: "/swagger/doc.json",
  parameters: {},
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      query: {
        type: "string",
        description: "Gives only the routes that match these words, with their parameters",
      },
    },
  },
  inputSchema: {
    type: "object",
    properties: {
      query: {
        type: "string",
        description: "Gives only the routes that match these words, with their parameters",
      },
    },
    additionalProperties: false,
  },
  validator,
};
