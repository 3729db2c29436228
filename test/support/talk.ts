// Recordings that a stand-in can understand. A word is a square wave whose height is its number, so a word
// that a cut has lost, doubled or broken shows in the transcript.

import { pcmWav } from "./samples.js";
import { reply } from "./stand-in.js";

const RATE = 16_000;
export const WORD_SECONDS = 0.4;
const WORD_SAMPLES = WORD_SECONDS * RATE;
/** Each speaker has a range of heights. */
const RANGE = 5000;

/** `count` words, each followed by `pauseAfter` seconds of silence. */
export function talk(count: number, pauseAfter = (_at: number) => 0, speakerOf = (_at: number) => 0) {
  let seconds = 0;
  const words = Array.from({ length: count }, (_, at) => {
    const height = RANGE * (1 + speakerOf(at)) + at;
    const word = { text: `w${height}`, start: seconds, height };
    seconds += WORD_SECONDS + pauseAfter(at);
    return word;
  });
  const samples = new Int16Array(Math.round(seconds * RATE));
  for (const { start, height } of words) {
    const first = Math.round(start * RATE);
    for (let at = 0; at < WORD_SAMPLES; at++) samples[first + at] = at & 16 ? height : -height;
  }
  const text = words.map((word) => word.text).join(" ");
  return { words, text, seconds, file: pcmWav(Buffer.from(samples.buffer), RATE, 1) };
}

export function wordsIn(samples: ArrayLike<number>) {
  const words = [];
  for (let from = 0, to = 1; from < samples.length; from = to++) {
    const height = Math.abs(samples[from]);
    while (Math.abs(samples[to]) === height) to++;
    const text = to - from === WORD_SAMPLES ? `w${height}` : "garbled";
    if (height) words.push({ text, start: from / RATE, end: to / RATE, voice: Math.floor(height / RANGE) });
  }
  return words;
}

async function uploadedWords({ form }) {
  return wordsIn(new Int16Array((await form.get("file").arrayBuffer()).slice(44)));
}

/** Segments of seven words, with word timings if they were asked for. */
export async function transcriber(request) {
  const words = (await uploadedWords(request)).map(({ text, start, end }) => ({ text, start, end }));
  const timed = request.form.has("timestamp_granularities");
  const segments = Array.from({ length: Math.ceil(words.length / 7) }, (_, id) => {
    const own = words.slice(id * 7, id * 7 + 7);
    const text = own.map((word) => ` ${word.text}`).join("");
    return { id, start: own[0].start, end: own.at(-1).end, text, ...(timed && { words: own }) };
  });
  return { text: words.map(({ text }) => text).join(" "), segments, ...(timed && { words }) };
}

/** Numbers the voices from zero in each request. Short of num_speakers, it splits the first voice in two. */
export async function diarizer(request) {
  const words = await uploadedWords(request);
  const isShort = new Set(words.map(({ voice }) => voice)).size < Number(request.form.get("num_speakers"));
  const voices = [];
  const segments = [];
  for (const [at, { start, end, voice: real }] of words.entries()) {
    const voice = isShort && real === words[0].voice && at > words.length / 2 ? -1 : real;
    if (!voices.includes(voice)) voices.push(voice);
    const speaker = `SPEAKER_0${voices.indexOf(voice)}`;
    const last = segments.at(-1);
    if (last?.speaker === speaker && start - last.end < 0.9) last.end = end;
    else segments.push({ speaker, start, end });
  }
  return { segments };
}

/** A handler behind an upload limit. */
export function upTo(bytes: number, handler) {
  return (request, response) =>
    (request.bytes.length > bytes ? reply(413, { message: "Too large" }) : handler)(request, response);
}
