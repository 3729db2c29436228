// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () =>
  z.object({ id: z.string(), save_as: z.string().optional(), confirm: z.boolean().optional() }).strict();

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
  userFiles: { saves: { media: "audio" } },
  advertisedSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_voice_profiles" },
      save_as: { type: "string", description: "Path such as out/a.mp3" },
    },
    required: ["id"],
  },
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "From list_voice_profiles" },
      save_as: { description: "Path such as out/a.mp3", type: "string" },
      confirm: { description: "true once the user has agreed", type: "boolean" },
    },
    required: ["id"],
    additionalProperties: false,
  },
  validator,
};
