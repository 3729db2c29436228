// Written by `make generate` from swagger/ and naming-overrides.yaml. Do not edit.

import { defineOperation } from "../../runtime/core/operation.js";

export type Request = {
  id: string;
  confirm?: boolean;
};

export type Response = unknown;

export const deleteVoiceProfile = defineOperation<Request, Response>({
  name: "delete_voice_profile",
  description: "Delete a saved cloned voice. Needs confirm.",
  effect: "destroy",
  groups: ["voices", "audio"],
  confirm: "delete that voice profile and its recording for good",
  notFound: "There is no voice profile with that id. list_voice_profiles has them all.",
  method: "DELETE",
  path: "/api/voice-profiles/{id}",
  documentedPath: "/api/voice-profiles/{id}",
  parameters: { id: { in: "path" } },
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_voice_profiles" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_voice_profiles" },
      confirm: { type: "boolean", description: "true once the user has agreed" },
    },
    required: ["id"],
    additionalProperties: false,
  },
});
