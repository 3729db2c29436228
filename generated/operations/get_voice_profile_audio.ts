// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
};

export type Response = string;

export const getVoiceProfileAudio = defineOperation<Request, Response>({
  name: "get_voice_profile_audio",
  description: "Fetch the sample recording of a saved cloned voice. Returns the audio and its saved_path.",
  effect: "read",
  groups: ["voices", "audio"],
  makes: "audio",
  notFound: "There is no voice profile with that id. list_voice_profiles has them all.",
  method: "GET",
  path: "/api/voice-profiles/{id}/audio",
  documentedPath: "/api/voice-profiles/{id}/audio",
  parameters: { id: { in: "path" } },
  advertisedSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_voice_profiles" } },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: { id: { type: "string", description: "From list_voice_profiles" } },
    required: ["id"],
    additionalProperties: false,
  },
});
