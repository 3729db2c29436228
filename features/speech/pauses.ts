import { bytesIn, SAMPLE_BYTES } from "./samples.js";

const FRAME_BYTES = bytesIn(0.01);
/** A quarter of a second, which is longer than the silence inside a word, as before a "p" or a "t". */
const PAUSE_FRAMES = 25;
/** A pause has at most this share of the usual energy: 20 dB less. */
const PAUSE_ENERGY = 0.01;

/** The middle of the quietest stretch between two bytes, and whether it is quiet enough to hold no word. */
export function findQuietest(samples: Buffer, from: number, to: number): { at: number; isPause: boolean } {
  const energies = Array.from({ length: Math.floor((to - from) / FRAME_BYTES) }, (_, frame) =>
    energyOf(samples, from + frame * FRAME_BYTES),
  );
  let quietest = { energy: Number.POSITIVE_INFINITY, end: energies.length };
  let energy = 0;
  for (const [frame, entering] of energies.entries()) {
    energy += entering - (energies[frame - PAUSE_FRAMES] ?? 0);
    if (frame + 1 >= PAUSE_FRAMES && energy <= quietest.energy) quietest = { energy, end: frame + 1 };
  }
  // The median, since beside one loud noise the mean would make soft speech look like a pause.
  const usual = energies.sort((a, b) => a - b)[Math.floor(energies.length / 2)] ?? 0;
  return {
    at: from + Math.floor(quietest.end - PAUSE_FRAMES / 2) * FRAME_BYTES,
    isPause: quietest.energy / PAUSE_FRAMES <= usual * PAUSE_ENERGY,
  };
}

function energyOf(samples: Buffer, frame: number): number {
  let sum = 0;
  for (let at = frame; at < frame + FRAME_BYTES; at += SAMPLE_BYTES) sum += samples.readInt16LE(at) ** 2;
  return sum;
}
