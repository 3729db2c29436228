// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";

const validator = () => z.object({ id: z.string(), confirm: z.boolean().optional() }).strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = unknown;

export const deleteVoiceProfile: Operation<Request, Response, "destroy"> = {
  name: "delete_voice_profile",
  description: "Delete a saved cloned voice. Needs confirm.",
  effect: "destroy",
  groups: ["voices", "audio"],
  confirm: "delete that voice profile and its recording for good",
  notFound: { means: "There is no voice profile with that id.", next: "list_voice_profiles has them all." },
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
  validator,
};
