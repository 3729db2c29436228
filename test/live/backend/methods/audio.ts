import { readFileSync, writeFileSync } from "node:fs";
import { wav } from "../../../support/samples.js";
import { bytes, float, int32, int64, list, nested, string } from "../fields.js";
import { inventBytes } from "../invent.js";
import { listen, RATE, readWav, secondsOf, speak, writeWav } from "../media/wav.js";
import { duplex, fileMaker, streaming, unary } from "../method.js";

const TRANSCRIPT = {
  segments: list(nested(1, { endNanoseconds: int64(3), text: string(4) })),
  text: string(2),
  seconds: float(4),
};
const SOUNDS = [
  { label: "Foghorn", score: 0.5 },
  { label: "Gull", score: 0.25 },
  { label: "Waves", score: 0.125 },
];

export const audio = {
  TTS: fileMaker(3, { text: string(1) }, ({ text }) => speak(text)),

  SoundGeneration: fileMaker(3, { prompt: string(1), seconds: float(4) }, ({ prompt, seconds }) =>
    wav(seconds || 1, RATE, 1, 220 + inventBytes(1, prompt).readUInt8()),
  ),

  AudioTranscription: unary({ recording: string(2) }, TRANSCRIPT, ({ recording }) => transcribe(recording)),

  AudioTranscriptionStream: streaming(
    { recording: string(2) },
    { word: string(1), transcript: nested(2, TRANSCRIPT) },
    async function* ({ recording }) {
      const transcript = transcribe(recording);
      for (const word of transcript.text.match(/\s*\S+/g) ?? []) yield { word };
      yield { transcript };
    },
  ),

  Diarize: unary(
    { recording: string(1) },
    {
      turns: list(nested(1, { end: float(3), speaker: string(4), text: string(5) })),
      speakers: int32(2),
      seconds: float(3),
    },
    ({ recording }) => {
      const { text, seconds } = transcribe(recording);
      return { turns: [{ end: seconds, speaker: "0", text }], speakers: 1, seconds };
    },
  ),

  SoundDetection: unary(
    { limit: int32(2) },
    { sounds: list(nested(1, { label: string(1), score: float(2) })) },
    ({ limit }) => ({ sounds: SOUNDS.slice(0, limit || undefined) }),
  ),

  /** Counts everything from the first sound to the last as speech. */
  VAD: unary(
    { samples: list(float(1)) },
    { speech: list(nested(1, { start: float(1), end: float(2) })) },
    ({ samples }) => {
      const [first, last] = [samples.findIndex(Boolean), samples.findLastIndex(Boolean)];
      return { speech: first < 0 ? [] : [{ start: first / RATE, end: (last + 1) / RATE }] };
    },
  ),

  /** Halves the volume. */
  AudioTransform: unary(
    { recording: string(1), target: string(3) },
    { written: string(1), rate: int32(2), sampleCount: int32(3) },
    ({ recording, target }) => {
      const { samples, rate } = readWav(readFileSync(recording));
      const quieter = samples.map((sample) => sample / 2);
      writeFileSync(target, writeWav(quieter, rate));
      return { written: target, rate, sampleCount: samples.length };
    },
  ),

  /** Sends each frame back as it came. A message that holds only the stream's settings gets no response. */
  AudioTransformStream: duplex(
    { frame: nested(2, { pcm: bytes(1) }) },
    { pcm: bytes(1) },
    async function* (requests) {
      for await (const { frame } of requests) if (frame) yield frame;
    },
  ),
};

function transcribe(recording: string) {
  const file = readFileSync(recording);
  const [text, seconds] = [listen(file), secondsOf(file)];
  return { text, seconds, segments: [{ text, endNanoseconds: Math.round(seconds * 1e9) }] };
}
