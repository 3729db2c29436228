// Written by `make generate`. Do not edit: docs/generator.md lists its inputs.
import * as z from "zod";
import type { Operation } from "../../runtime/core/operation.js";
import type { VoiceprofileProfile } from "../types.js";

const validator = () =>
  z
    .object({
      name: z.string(),
      description: z.string().optional(),
      language: z.string().optional(),
      transcript: z.string(),
      consent_confirmed: z.boolean(),
      audio: z.string(),
      extra_form: z.record(z.string(), z.string()).optional(),
    })
    .strict();

export type Request = z.infer<ReturnType<typeof validator>>;

export type Response = VoiceprofileProfile;

export const createVoiceProfile: Operation<Request, Response, "change"> = {
  name: "create_voice_profile",
  description: "Save a voice to clone, from a 1-120 s WAV. Returns data.voice for text_to_speech.",
  effect: "change",
  groups: ["voices", "audio"],
  otherNames: { audio_base64: "audio" },
  files: { audio: ["audio", "upload"] },
  listed: "by-default",
  method: "POST",
  path: "/api/voice-profiles",
  documentedPath: "/api/voice-profiles",
  parameters: {
    name: { in: "form" },
    description: { in: "form" },
    language: { in: "form" },
    transcript: { in: "form" },
    consent_confirmed: { in: "form" },
    audio: { in: "form" },
    extra_form: { in: "extra-form" },
  },
  answersJson: true,
  advertisedSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Label for the voice" },
      transcript: { type: "string", description: "Exact words spoken in audio" },
      consent_confirmed: { type: "boolean", description: "Speaker agreed to cloning; required true" },
      audio: { type: "string", description: "Recording, 1-120 seconds (path, URL or data URI)" },
    },
    required: ["name", "transcript", "consent_confirmed", "audio"],
  },
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Label for the voice" },
      description: { type: "string", description: "Note about the voice" },
      language: { type: "string", description: "Code such as en" },
      transcript: { type: "string", description: "Exact words spoken in audio" },
      consent_confirmed: { type: "boolean", description: "Speaker agreed to cloning; required true" },
      audio: { type: "string", description: "Recording, 1-120 seconds (path, URL or data URI)" },
      extra_form: {
        type: "object",
        description: "More form fields",
        additionalProperties: { type: "string" },
      },
    },
    required: ["name", "transcript", "consent_confirmed", "audio"],
    additionalProperties: false,
  },
  validator,
};
