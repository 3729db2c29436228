// Voice profiles: the recording that one is made from, and the models that can speak with one.

import { createVoiceProfile } from "../../generated/operations/create_voice_profile.js";
import { listModelCapabilities } from "../../generated/operations/list_model_capabilities.js";
import { textToSpeech } from "../../generated/operations/text_to_speech.js";
import { textToSpeechLegacy } from "../../generated/operations/text_to_speech_legacy.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure, inField } from "../../runtime/core/outcome.js";
import { defaultModel } from "../models/choose.js";
import { loadedModels } from "../models/installed.js";
import { step } from "../step.js";
import { listed } from "../words.js";
import { convert, hasFfmpeg } from "./ffmpeg.js";
import { MONO_WAV } from "./fit.js";
import { REQUEST_BYTES, withRightSizes } from "./uploads.js";
import { openWav } from "./wav.js";

const MOST_SECONDS = 120;
const PROFILE = "localai://voice-profiles/";
const FIND_ONE = "Find one with list_installable_models (query: voice-cloning).";

/** The web UI's list, which alone says which models clone. */
const listCloning = step<
  JsonObject,
  { data: { id: string; disabled: boolean; voice_cloning?: object }[] },
  "read"
>(listModelCapabilities, { effect: "read", path: "/api/models/capabilities" });

export const fitVoiceSample = hook(createVoiceProfile, async (input, next, context) => {
  const recording = await context.findFile("audio", input.audio, "audio");
  return next({ ...input, audio: context.referTo(await inField("audio", asSample(recording, context))) });
});

/** LocalAI stores only a 16-bit WAV of one or two channels, at 8 to 192 kHz. */
async function asSample(recording: Media, context: Context): Promise<Media> {
  const wav = await openWav(recording);
  refuseIfTooLong(wav?.pcm?.seconds);
  const isStorable = wav?.isPlain && wav.channels <= 2 && wav.rate >= 8000 && wav.rate <= 192_000;
  if (isStorable && (recording.size <= REQUEST_BYTES || !(await hasFfmpeg(context)))) {
    return withRightSizes(recording, context);
  }
  const options = [...MONO_WAV.options, "-t", `${MOST_SECONDS + 1}`];
  const converted = await convert(recording, { ...MONO_WAV, options }, context);
  refuseIfTooLong((await openWav(converted))?.pcm?.seconds);
  return converted;
}

/** It is not shortened, since the transcript would then no longer match it. */
function refuseIfTooLong(seconds = 0): void {
  if (seconds <= MOST_SECONDS) return;
  throw new Failure(`a voice profile takes at most ${MOST_SECONDS} seconds, and the recording is longer`, {
    next: "Ask the user for a shorter clip, with its own transcript.",
  });
}

/** These must run before the model is settled, since afterwards every call names one. */
export const chooseCloningModel: Hook[] = [textToSpeech, textToSpeechLegacy].map((operation) =>
  hook(operation, async (input, next, context) => {
    const { model, voice } = input.request;
    const able = !model && voice?.startsWith(PROFILE) && (await cloningModels(context));
    if (!able) return next(input);
    if (able.length === 0)
      throw new Failure("No enabled model can speak with a voice profile. Nothing was sent.", {
        next: FIND_ONE,
      });
    const preferred = [defaultModel("tts", context), ...((await loadedModels(context)) ?? [])];
    const chosen = preferred.find((name) => name && able.includes(name)) ?? able[0];
    return next({ ...input, request: { ...input.request, model: chosen } });
  }),
);

export const explainCannotClone: Hook[] = [textToSpeech, textToSpeechLegacy].map((operation) =>
  hook(operation, async (input, next, context) => {
    const outcome = await next(input);
    if (outcome.ok !== false || !outcome.error.includes("does not support reference-audio")) return outcome;
    const able = await cloningModels(context);
    const others = able?.length
      ? ` These can: ${listed(able)}.`
      : able
        ? " Nor can any other enabled model."
        : "";
    return {
      ...outcome,
      error: `The model ${input.request.model} cannot speak with a voice profile.${others}`,
      next: able?.length ? "Give one of them as model." : FIND_ONE,
    };
  }),
);

/** Sorted by name. Undefined where LocalAI runs without its web UI. */
async function cloningModels(context: Context): Promise<string[] | undefined> {
  const models = (await context.lookUp(listCloning, {}).catch(() => null))?.data;
  return models?.flatMap(({ id, disabled, voice_cloning }) => (voice_cloning && !disabled ? id : [])).sort();
}
