import assert from "node:assert/strict";
import { readFile, stat } from "node:fs/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { ffmpeg, hasFfmpeg, recordMemo } from "../ffmpeg.js";
import { paragraphs, sentence } from "../prose.js";
import { figure } from "../report.js";
import { cuesIn, secondsIn } from "../sound.js";
import { type Job, put } from "./job.js";

const CHAPTER = `# The harbor\n\n${paragraphs(105).join("\n\n")}\n`;
const CHAPTER_AUDIO = `book/chapter-1.${hasFfmpeg ? "mp3" : "wav"}`;
const CAPTURE_SECONDS = 50 * 60;
/** Whisper hears 30 s at a time, so a longer silence in the subtitles means that speech was lost. */
const MOST_GAP_SECONDS = 30;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

async function secondsOf(path: string): Promise<number> {
  return secondsIn(await readFile(path));
}

export const chapter: Job = {
  name: "A chapter read aloud",
  goal: "read this chapter aloud",
  async run(assistant, { path }) {
    await put(path("book/chapter-1.md"), CHAPTER);
    await assistant.use("text_to_speech", { input_file: "book/chapter-1.md", save_as: CHAPTER_AUDIO });
    const minutes = (await secondsOf(path(CHAPTER_AUDIO))) / 60;
    const pace = wordsIn(CHAPTER).length / minutes;
    assert(pace > 120 && pace < 240, `${pace} words a minute is not a reading of the whole chapter.`);
    return `${figure(countTokens(CHAPTER))} tokens as ${figure(minutes)} min of sound`;
  },
};

/** Its sound is the chapter's, so that a real model has real speech to hear. */
export const subtitles: Job = {
  name: "Subtitles with speakers for a 50-minute screen capture",
  goal: "make subtitles for my screen recording, with who is speaking",
  needsFfmpeg: true,
  async run(assistant, { path, isReal }) {
    await ffmpeg("-f", "lavfi", "-i", "testsrc2=s=1280x720:r=5:d=10", "-b:v", "400k", path("screen.mp4"));
    const looped = (file: string): string[] => ["-stream_loop", "-1", "-i", path(file)];
    const capture = path("capture.mp4");
    const copied = ["-c", "copy", "-strict", "-1", "-t", `${CAPTURE_SECONDS}`];
    await ffmpeg(...looped("screen.mp4"), ...looped(CHAPTER_AUDIO), ...copied, capture);

    await assistant.use("transcribe_audio", { file: "capture.mp4", speakers: true, save_as: "capture.srt" });
    const cues = cuesIn(await readFile(path("capture.srt"), "utf8"));
    const starts = [...cues.map(({ start }) => start), CAPTURE_SECONDS];
    const gap = Math.max(...starts.map((start, at) => start - (cues[at - 1]?.end ?? 0)));
    assert(gap < MOST_GAP_SECONDS, `${gap} s have no subtitle.`);
    const end = cues.at(-1)?.end ?? 0;
    assert(end < CAPTURE_SECONDS + MOST_GAP_SECONDS, `The subtitles run on to ${end} s.`);
    assert(
      cues.every(({ text }) => /speaker/i.test(text)),
      "A cue names no speaker.",
    );
    const made = `${figure((await stat(capture)).size / 1e6)} MB to ${figure(cues.length)} cues, up to ${figure(end / 60)} min`;
    if (!isReal) return made;

    const spoken = Math.min(1, CAPTURE_SECONDS / (await secondsOf(path(CHAPTER_AUDIO))));
    const words = wordsIn(CHAPTER);
    const expected = words.slice(0, Math.floor(spoken * words.length));
    const share = shareInOrder(expected, wordsIn(cues.map(({ text }) => text).join(" ")));
    assert(share > 0.8, `The subtitles hold only ${share} of the chapter's words.`);
    return `${made}; longest gap ${figure(gap)} s; ${figure(100 * share)}% of the words, in order`;
  },
};

/** The longest common subsequence, as a share of `expected`. */
function shareInOrder(expected: string[], heard: string[]): number {
  let row = new Uint32Array(heard.length + 1);
  for (const word of expected) {
    const next = new Uint32Array(row.length);
    for (const [at, other] of heard.entries())
      next[at + 1] = word === other ? (row[at] ?? 0) + 1 : Math.max(row[at + 1] ?? 0, next[at] ?? 0);
    row = next;
  }
  return (row.at(-1) ?? 0) / expected.length;
}

export const clonedVoice: Job = {
  name: "A voice cloned from an M4A memo, and heard",
  goal: "clone my voice from a voice memo",
  needsFfmpeg: true,
  async run(assistant, { path, unusedName }) {
    await recordMemo(path("memo.m4a"), 20);
    const { data } = await assistant.use("create_voice_profile", {
      name: unusedName,
      audio: "memo.m4a",
      transcript: [1, 2, 3].map(sentence).join(" "),
      consent_confirmed: true,
    });
    assert.equal(Math.round(data.audio.duration_ms / 1000), 20);
    const request = { input: sentence(4), voice: data.voice };
    const { saved_path, model } = await assistant.use("text_to_speech", { request });
    const seconds = await secondsOf(saved_path);
    assert(seconds > 1);
    return `a 20 s profile; ${figure(seconds)} s spoken by ${model}`;
  },
};
