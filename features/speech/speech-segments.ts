import { detectSpeechSegments } from "../../generated/operations/detect_speech_segments.js";
import { hook } from "../../runtime/core/feature.js";
import { Failure, inField } from "../../runtime/core/outcome.js";
import { readWav } from "./wav.js";

/** LocalAI's voice detectors assume this rate; nothing in the request can say otherwise. */
const SAMPLE_RATE = 16_000;
/** Finer than speech detection needs, and half the JSON of full precision. */
const PRECISION = 10_000;
/** As JSON this is already several times what LocalAI takes by default. */
const MOST_SECONDS = 600;

/** LocalAI takes the samples of a recording as JSON numbers, so a file is turned into those. */
export const readSpeechSamples = hook(detectSpeechSegments, async (input, next, context) => {
  const { audio } = input.request;
  if (audio.length === 0) throw new Failure("request.audio: there are no samples. Nothing was sent.");
  if (typeof audio !== "string") return next(input);
  const recording = await context.readFile("request.audio", audio, "audio");
  const samples = await inField("request.audio", recording.bytes().then(speechSamples));
  return next({ ...input, request: { ...input.request, audio: samples } });
});

/** The mono 16 kHz samples, from -1 to 1, of a WAV file. Each is the mean of the samples that it spans. */
function speechSamples(bytes: Buffer): number[] {
  const { rate, channels, frames, sample } = readWav(bytes);
  if (frames / rate > MOST_SECONDS)
    throw new Error(`the recording is over ${MOST_SECONDS} seconds. Send it in parts`);
  const length = Math.floor((frames * SAMPLE_RATE) / rate);
  if (length === 0) throw new Error("the recording is too short to hold any sound");
  const frameAt = (index: number): number => Math.floor((index * rate) / SAMPLE_RATE);
  return Array.from({ length }, (_, index: number): number => {
    const from = frameAt(index) * channels;
    const to = Math.max(frameAt(index + 1) * channels, from + channels);
    let sum = 0;
    for (let at = from; at < to; at++) sum += sample(at);
    return Math.round((sum / (to - from)) * PRECISION) / PRECISION;
  });
}
