// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { LocalaiVoiceProfileListResponse } from "../types.js";

const validator = () =>
  z
    .object({
      query: z.string().optional(),
      limit: z.number().int().gte(1).optional(),
      offset: z.number().int().gte(0).optional(),
      full: z.boolean().optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = LocalaiVoiceProfileListResponse;

export const listVoiceProfiles: Operation<Request, Response, "read"> = {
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
  validator,
};
