// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z
    .object({
      provider: z.enum([
        "backends",
        "models",
        "models:chat",
        "models:tts",
        "models:transcript",
        "models:vad",
        "models:score",
        "models:token_classify",
      ]),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = {
  values?: string[] | null;
};

export const autocompleteModelConfig: Operation<Request, Response, "read"> = {
  name: "autocomplete_model_config",
  description:
    "List the values that a config setting can take, such as backend or model names. Returns data.values.",
  effect: "read",
  groups: ["config", "admin"],
  switch: "webui",
  method: "GET",
  path: "/api/models/config-metadata/autocomplete/{provider}",
  documentedPath: "/api/models/config-metadata/autocomplete/{provider}",
  parameters: { provider: { in: "path", slash: "literal" } },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      provider: {
        type: "string",
        description: "Which installed names to list",
        enum: [
          "backends",
          "models",
          "models:chat",
          "models:tts",
          "models:transcript",
          "models:vad",
          "models:score",
          "models:token_classify",
        ],
      },
    },
    required: ["provider"],
  },
  inputSchema: {
    type: "object",
    properties: {
      provider: {
        type: "string",
        description: "Which installed names to list",
        enum: [
          "backends",
          "models",
          "models:chat",
          "models:tts",
          "models:transcript",
          "models:vad",
          "models:score",
          "models:token_classify",
        ],
      },
    },
    required: ["provider"],
    additionalProperties: false,
  },
  validator,
};
