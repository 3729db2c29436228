// Brings a recording that must go in one request into a format and a size that LocalAI takes.

import { analyzeVoice } from "../../generated/operations/analyze_voice.js";
import { classifyAudio } from "../../generated/operations/classify_audio.js";
import { generateVideo } from "../../generated/operations/generate_video.js";
import { getSpeakerEmbedding } from "../../generated/operations/get_speaker_embedding.js";
import { identifySpeaker } from "../../generated/operations/identify_speaker.js";
import { registerSpeaker } from "../../generated/operations/register_speaker.js";
import { transformAudio } from "../../generated/operations/transform_audio.js";
import { transformAudioAlternate } from "../../generated/operations/transform_audio_alternate.js";
import { verifySpeakers } from "../../generated/operations/verify_speakers.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import { replaceAt } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import type { Operation } from "../../runtime/core/operation.js";
import { Failure, inField } from "../../runtime/core/outcome.js";
import { UNKNOWN_TYPE } from "../../runtime/files/media-type.js";
import { asFormat } from "./convert.js";
import { convert, hasFfmpeg, type Target } from "./ffmpeg.js";
import { REQUEST_BYTES, withRightSizes } from "./uploads.js";

interface Needs {
  /** The types that every backend reads. */
  reads: RegExp;
  /** Types that some read, which are worth sending where there is no ffmpeg to convert them. */
  mayRead?: RegExp;
  mostBytes: number;
  /** What it may be turned into, the best first. */
  targets: Target[];
}

const AS_BASE64 = (REQUEST_BYTES * 3) / 4;
const SPEECH_WAV = asFormat("wav", "-ac", "1", "-ar", "16000");
/** ffmpeg takes the listed rate that is nearest to the recording's own. */
export const MONO_WAV = asFormat(
  "wav",
  "-ac",
  "1",
  "-af",
  "aformat=sample_rates=16000|22050|24000|44100|48000",
);

/** llama.cpp decodes these three formats and no others. */
const FOR_MODELS: Needs = {
  reads: /^audio\/(wav|mpeg|flac)$/,
  mostBytes: AS_BASE64,
  targets: [MONO_WAV, asFormat("mp3", "-ac", "1", "-ar", "16000")],
};
const FOR_VOICES: Needs = {
  reads: /^audio\/wav$/,
  mayRead: /^audio\/(mpeg|flac|ogg|aiff)$/,
  mostBytes: AS_BASE64,
  targets: [SPEECH_WAV],
};
/** LocalAI converts these itself, and keeps the rate and the channels. */
const FOR_TRANSFORMS: Needs = { reads: /^/, mostBytes: REQUEST_BYTES, targets: [asFormat("flac")] };

const NEEDS: [Operation, Needs][] = [
  [analyzeVoice, FOR_VOICES],
  [getSpeakerEmbedding, FOR_VOICES],
  [identifySpeaker, FOR_VOICES],
  [registerSpeaker, FOR_VOICES],
  [verifySpeakers, { ...FOR_VOICES, mostBytes: AS_BASE64 / 2 }],
  [classifyAudio, { ...FOR_VOICES, mostBytes: REQUEST_BYTES, targets: [MONO_WAV, SPEECH_WAV] }],
  [transformAudio, FOR_TRANSFORMS],
  [transformAudioAlternate, FOR_TRANSFORMS],
  [generateVideo, { ...FOR_MODELS, mayRead: /^/ }],
];

export const fitRecordingArguments: Hook[] = NEEDS.map(([operation, needs]) =>
  hook(operation, async (given, next, context) => {
    let input = given;
    let room = context.settings.maxUploadBytes;
    for (const [field, [kind]] of Object.entries(operation.files ?? {})) {
      if (kind !== "audio") continue;
      input = await replaceAt(input, field, async (reference) => {
        const recording = await context.findFile(field, String(reference), kind);
        const media = await inField(field, fitted(recording, needs, room, context));
        room -= media.size;
        return context.referTo(media);
      });
    }
    return next(input);
  }),
);

/** A recording for a chat model to hear. */
export function fitRecording(media: Media, context: Context): Promise<Media> {
  return fitted(media, FOR_MODELS, context.settings.maxUploadBytes, context);
}

/** `room` is what the call may still upload. */
async function fitted(recording: Media, needs: Needs, room: number, context: Context): Promise<Media> {
  const { mimeType, size } = recording;
  const mostBytes = Math.min(needs.mostBytes, room);
  const isRead = needs.reads.test(mimeType) || mimeType === UNKNOWN_TYPE;
  const isWorthTrying = (isRead || needs.mayRead?.test(mimeType)) && size <= room;
  if ((isRead && size <= mostBytes) || (isWorthTrying && !(await hasFfmpeg(context)))) {
    return withRightSizes(recording, context);
  }

  let converted = recording;
  const targets = isRead && !(await hasFfmpeg(context)) ? [] : needs.targets;
  for (const [at, target] of targets.entries()) {
    // ffmpeg stops once it is past this size, so a very long recording costs little time or disk.
    const enough = at === targets.length - 1 ? room : mostBytes;
    converted = await convert(
      recording,
      { ...target, options: [...target.options, "-fs", `${Math.max(1, enough)}`] },
      context,
    );
    if (converted.size < mostBytes) return converted;
  }
  // The operator may have raised LocalAI's limit. If not, its refusal says how.
  if (isWorthTrying && size < converted.size) return withRightSizes(recording, context);
  if (converted.size < room) return converted;
  throw new Failure(
    `${recording.name} is too long for one request: the call's files would be over ${context.settings.maxUploadBytes} bytes (LOCALAI_MCP_MAX_UPLOAD_BYTES).`,
    { next: "Ask the user for a shorter clip. transcribe_audio takes any length." },
  );
}
