// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = string;

export const getVoiceProfileAudio: Operation<Request, Response, "read"> = {
  name: "get_voice_profile_audio",
  description: "Fetch the sample recording of a saved cloned voice. Returns the audio and its saved_path.",
  effect: "read",
  groups: ["voices", "audio"],
  makes: "audio",
  notFound: { means: "There is no voice profile with that id.", next: "list_voice_profiles has them all." },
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
  validator,
};
