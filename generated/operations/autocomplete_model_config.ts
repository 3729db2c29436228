// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  provider:
    | "backends"
    | "models"
    | "models:chat"
    | "models:tts"
    | "models:transcript"
    | "models:vad"
    | "models:score"
    | "models:token_classify";
};

export type Response = {
  values?: string[] | null;
};

export const autocompleteModelConfig = defineOperation<Request, Response>({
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
});
