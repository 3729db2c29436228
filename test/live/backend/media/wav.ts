import { pcmWav } from "../../../support/samples.js";

/** LocalAI passes on 16 kHz mono as it is. Any other format would need ffmpeg. */
export const RATE = 16_000;
const TONE_SAMPLES = 800;

/** "Speech" that `listen` can read back: a 50 ms tone for each byte of the text, with that many cycles. */
export function speak(text: string): Buffer {
  const tones = [...Buffer.from(text)].flatMap((cycles) =>
    Array.from(
      { length: TONE_SAMPLES },
      (_, at) => 8000 * Math.cos((2 * Math.PI * cycles * at) / TONE_SAMPLES),
    ),
  );
  return writeWav(Int16Array.from(tones), RATE);
}

export function listen(file: Buffer): string {
  const { samples } = readWav(file);
  const cycles = Array.from({ length: Math.floor(samples.length / TONE_SAMPLES) }, (_, at) => {
    const tone = samples.subarray(at * TONE_SAMPLES, (at + 1) * TONE_SAMPLES);
    // A wave falls below zero once in each cycle.
    return tone.filter((sample, next) => sample < 0 && (tone[next - 1] ?? -1) >= 0).length;
  });
  return Buffer.from(cycles).toString();
}

export function secondsOf(file: Buffer): number {
  const { samples, rate } = readWav(file);
  return samples.length / rate;
}

export function readWav(file: Buffer): { samples: Int16Array; rate: number } {
  const isMono16 = file.length >= 44 && file.readUInt16LE(22) === 1 && file.readUInt16LE(34) === 16;
  if (!isMono16) throw new Error("The test backend reads only 16-bit mono WAV.");
  // Trusts the size in the header, so that a wrong one loses sound as it can in a real backend.
  const start = file.indexOf("data", 36) + 8;
  const pcm = Uint8Array.from(file.subarray(start, start + file.readUInt32LE(start - 4)));
  return { samples: new Int16Array(pcm.buffer), rate: file.readUInt32LE(24) };
}

export function writeWav(samples: Int16Array, rate: number): Buffer {
  return pcmWav(Buffer.from(samples.buffer), rate, 1);
}
