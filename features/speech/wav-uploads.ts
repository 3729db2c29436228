// LocalAI and its backends trust the sizes in a WAV's header. Where those are wrong they hear nothing, or
// refuse the file, so we send a copy with the sizes put right.

import { analyzeVoice } from "../../generated/operations/analyze_voice.js";
import { classifyAudio } from "../../generated/operations/classify_audio.js";
import { createVoiceProfile } from "../../generated/operations/create_voice_profile.js";
import { diarizeAudio } from "../../generated/operations/diarize_audio.js";
import { getSpeakerEmbedding } from "../../generated/operations/get_speaker_embedding.js";
import { identifySpeaker } from "../../generated/operations/identify_speaker.js";
import { registerSpeaker } from "../../generated/operations/register_speaker.js";
import { transcribeAudio } from "../../generated/operations/transcribe_audio.js";
import { transformAudio } from "../../generated/operations/transform_audio.js";
import { transformAudioAlternate } from "../../generated/operations/transform_audio_alternate.js";
import { verifySpeakers } from "../../generated/operations/verify_speakers.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { replaceAt } from "../../runtime/core/json.js";
import { Media } from "../../runtime/core/media.js";
import type { Operation } from "../../runtime/core/operation.js";
import { inField } from "../../runtime/core/outcome.js";
import { findSamples } from "./wav-layout.js";

/** Every file argument of these is a recording. */
const TAKE_RECORDINGS: Operation[] = [
  analyzeVoice,
  classifyAudio,
  createVoiceProfile,
  diarizeAudio,
  getSpeakerEmbedding,
  identifySpeaker,
  registerSpeaker,
  transcribeAudio,
  transformAudio,
  transformAudioAlternate,
  verifySpeakers,
];

export const mendWavUploads: Hook[] = TAKE_RECORDINGS.map((operation) =>
  hook(operation, async (given, next, context) => {
    let input = given;
    for (const field of Object.keys(operation.files ?? {})) {
      input = await replaceAt(input, field, async (reference) => {
        const recording = await context.readFile(field, String(reference), "audio");
        return context.referTo(await inField(field, withRightSizes(recording)));
      });
    }
    return next(input);
  }),
);

/** Only a WAV that needs mending is read whole. Any other file is still sent straight from disk. */
async function withRightSizes(recording: Media): Promise<Media> {
  const layout = findSamples(await firstBytes(recording), recording.size);
  if (!layout || layout.sizesAreRight) return recording;
  const samples = (await recording.bytes()).subarray(layout.dataStart, layout.dataStart + layout.dataSize);
  const parts = chunk("RIFF", [
    Buffer.from("WAVE"),
    ...chunk("fmt ", [layout.format]),
    ...chunk("data", [samples]),
  ]);
  const mended = Buffer.concat(parts);
  return new Media(recording.name, recording.mimeType, mended.length, mended);
}

async function firstBytes(media: Media): Promise<Buffer> {
  for await (const bytes of media.chunks()) return bytes;
  return Buffer.alloc(0);
}

/** A RIFF chunk: its name, its size, and its contents padded to an even length. */
function chunk(id: string, contents: Buffer[]): Buffer[] {
  const size = contents.reduce((sum, part) => sum + part.length, 0);
  const header = Buffer.alloc(8, id);
  header.writeUInt32LE(size, 4);
  return [header, ...contents, Buffer.alloc(size % 2)];
}
