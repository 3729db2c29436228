// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";
import type { LocalaiVoiceProfileListResponse } from "../types.js";

export type Request = {
  query?: string;
  limit?: number;
  offset?: number;
  full?: boolean;
};

export type Response = LocalaiVoiceProfileListResponse;

export const listVoiceProfiles = defineOperation<Request, Response>({
  name: "list_voice_profiles",
  description: "List the saved cloned voices. Returns each one's voice value for text_to_speech.",
  effect: "read",
  groups: ["voices", "audio"],
  list: {
    at: "data",
    keep: ["id", "name", "voice", "language", "description"],
    search: ["name", "description"],
    pageSize: 50,
  },
  listed: "by-default",
  method: "GET",
  path: "/api/voice-profiles",
  documentedPath: "/api/voice-profiles",
  parameters: {},
  answersJson: true,
  advertisedSchema: { type: "object", properties: {} },
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "Words to look for" },
      limit: { type: "integer", minimum: 1, description: "Rows; default up to 50" },
      offset: { type: "integer", minimum: 0, description: "Rows to skip" },
      full: { type: "boolean", description: "Every field of the answer" },
    },
    additionalProperties: false,
  },
});
