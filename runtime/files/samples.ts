import wavefile from "wavefile";
import { Failure, messageOf } from "../outcome.js";

/** LocalAI's voice detectors assume this rate; nothing in the request can say otherwise. */
const SAMPLE_RATE = 16_000;
/** Finer than speech detection needs, and half the JSON of full precision. */
const PRECISION = 10_000;

/** The mono 16 kHz samples, from -1 to 1, of a WAV file. */
export function speechSamples(bytes: Buffer): number[] {
  const channels = decode(bytes);
  const [first = []] = channels;
  return Array.from(first, (_, index) => {
    const sum = channels.reduce((total, channel) => total + (channel[index] ?? 0), 0);
    return Math.round((sum / channels.length) * PRECISION) / PRECISION;
  });
}

function decode(bytes: Buffer): Float64Array[] {
  try {
    const wav = new wavefile.WaveFile(bytes);
    wav.toBitDepth("32f");
    if ((wav.fmt as { sampleRate: number }).sampleRate !== SAMPLE_RATE) wav.toSampleRate(SAMPLE_RATE);
    return [wav.getSamples()].flat();
  } catch (error) {
    throw new Failure(`this takes a WAV file, and the file is not one (${messageOf(error)})`);
  }
}
