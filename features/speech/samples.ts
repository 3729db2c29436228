// Any recording as the samples that speech models work on: 16 kHz, mono, 16 bits.

import { writeFile } from "node:fs/promises";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { decode, type Findings, hasFfmpeg } from "./ffmpeg.js";
import { openWav, type Wav, wavHeader } from "./wav.js";

const RATE = 16_000;
export const SAMPLE_BYTES = 2;
export const FULL_SCALE = 0x8000;
/** Integer PCM, one channel, the rate, bytes a second, bytes a frame and bits, as a WAV's header has them. */
const FORMAT = Buffer.from("0100" + "0100" + "803e0000" + "007d0000" + "0200" + "1000", "hex");
/** `async` fills gaps in the sound with silence, so that times stay those of a video's picture. */
const DECODING = `-map 0:a:0 -af aresample=${RATE}:async=1:first_pts=0 -ac 1 -f s16le`.split(" ");

export function bytesIn(seconds: number): number {
  return Math.round(seconds * RATE) * SAMPLE_BYTES;
}

export function secondsIn(bytes: number): number {
  return bytes / SAMPLE_BYTES / RATE;
}

export async function* speechSamples(
  recording: Media,
  findings: Findings,
  context: Context,
): AsyncGenerator<Buffer> {
  const wav = await openWav(recording);
  // ffmpeg changes the rate more cleanly than we do, so it gets that job wherever it is installed.
  if (!wav?.pcm || (wav.rate !== RATE && (await hasFfmpeg(context)))) {
    return yield* decode(recording, DECODING, findings, context);
  }
  findings.seconds = wav.pcm.seconds;
  yield* wav.format.equals(FORMAT) ? wav.samples() : resample(wav, wav.pcm);
}

/** Writes samples as a WAV, over whatever is at `path`. */
export async function writeSamples(path: string, parts: Buffer[]): Promise<Media> {
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  const header = wavHeader(FORMAT, size);
  await writeFile(path, [header, ...parts]);
  return new Media("piece.wav", "audio/wav", header.length + size, path);
}

/** Each sample made is the mean of those that it spans, in all channels. */
async function* resample(
  { rate, channels, width, samples }: Wav,
  { read }: NonNullable<Wav["pcm"]>,
): AsyncGenerator<Buffer> {
  const frameBytes = channels * width;
  let rest: Buffer = Buffer.alloc(0);
  let made: number[] = [];
  let [sum, count, owed] = [0, 0, 0];
  const flush = (): Buffer => {
    const bytes = Buffer.from(Int16Array.from(made).buffer);
    made = [];
    return bytes;
  };
  for await (const chunk of samples()) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.length - (bytes.length % frameBytes);
    for (let frame = 0; frame < end; frame += frameBytes) {
      for (let at = frame; at < frame + frameBytes; at += width) sum += read(bytes, at);
      count += channels;
      owed += RATE;
      if (owed < rate) continue;
      const mean = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round((sum / count) * FULL_SCALE)));
      for (; owed >= rate; owed -= rate) made.push(mean);
      sum = 0;
      count = 0;
      if (made.length >= RATE) yield await yieldToOthers(flush());
    }
    rest = bytes.subarray(end);
  }
  yield flush();
}
