import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendAcrossSeam } from "../features/speech/seam.js";
import { subtitles } from "../features/speech/subtitles.js";
import { ffmpeg, hasFfmpeg } from "./support/ffmpeg.js";
import { session } from "./support/session.js";
import { reply, sse } from "./support/stand-in.js";
import { diarizer, talk, transcriber, upTo, wordsIn } from "./support/talk.js";

const TRANSCRIBE = "POST /v1/audio/transcriptions";
const DIARIZE = "POST /v1/audio/diarization";
const NO_FFMPEG = { LOCALAI_MCP_FFMPEG: "no-such-ffmpeg" };
const WITH_PAUSES = talk(280, (at) => (at % 7 === 6 ? 0.5 : 0));
const BREATHLESS = talk(300);
const file = "talk.wav";

/** LocalAI behind a limit of 1 MB, which is half a minute of sound. */
async function hearing({ file: bytes }, routes = {}, env = {}) {
  const limited = { [TRANSCRIBE]: upTo(1e6, transcriber), [DIARIZE]: upTo(1e6, diarizer) };
  const started = await session({ ...limited, ...routes }, { env });
  writeFileSync(join(started.root, file), bytes);
  return { ...started, path: (name: string) => join(started.root, name) };
}

describe("transcribe_audio", () => {
  test.each([
    ["pauses", WITH_PAUSES],
    ["no pause", BREATHLESS],
  ])("gives each word of a talk with %s once, at its time", async (_kind, spoken) => {
    const { call } = await hearing(spoken, {}, NO_FFMPEG);
    const { data } = await call("transcribe_audio", { file, timestamp_granularities: ["word"] }).then(
      (outcome) => (outcome.saved_path ? JSON.parse(readFileSync(outcome.saved_path, "utf8")) : outcome),
    );
    const timed = spoken.words.map(({ text, start }) => [text, expect.closeTo(start, 2)]);
    expect(data.text).toBe(spoken.text);
    expect(data.duration).toBeCloseTo(spoken.seconds);
    expect(data.words.map(({ text, start }) => [text, start])).toEqual(timed);
    expect(data.segments.flatMap(({ words }) => words).map(({ text, start }) => [text, start])).toEqual(
      timed,
    );
    expect(
      data.segments.every(({ id, start }, at, all) => id === at && start >= (all[at - 1]?.end ?? 0)),
    ).toBe(true);
  });

  test("joins the text of a model that gives no timings, and of a stream", async () => {
    const streamed = async (request, response) => {
      const done = { type: "transcript.text.done", text: (await transcriber(request)).text };
      reply(200, sse([done, "[DONE]"]), "text/event-stream")(request, response);
    };
    const { call } = await hearing(BREATHLESS, { [TRANSCRIBE]: upTo(1e6, streamed) });
    expect((await call("transcribe_audio", { file, stream: true })).data.text).toBe(BREATHLESS.text);
  });

  test("writes every format on the one timeline", async () => {
    const { call } = await hearing(WITH_PAUSES);
    const as = (response_format) => call("transcribe_audio", { file, response_format });
    expect((await as("srt")).text).toMatch(/\n\n40\n00:02:08,700 --> 00:02:11,500\nw5273 .* w5279\n$/);
    expect((await as("vtt")).text).toMatch(/^WEBVTT\n\n00:00:00\.000 --> .*\n00:02:08\.700 --> /s);
    expect((await as("lrc")).text).toContain("\n[02:08:70] w5273");
    expect((await as("txt")).text.replaceAll("\n", " ")).toBe(WITH_PAUSES.text);
    expect((await as("json")).data).toEqual({ text: WITH_PAUSES.text, duration: 132 });
  });

  test("keeps what came before a piece that fails", async () => {
    let pieces = 0;
    const failing = (request, response) =>
      (++pieces > 2 ? reply(500, { message: "out of memory" }) : transcriber)(request, response);
    const { call } = await hearing(WITH_PAUSES, { [TRANSCRIBE]: upTo(1e6, failing) });
    const { ok, error, note, data } = await call("transcribe_audio", { file });
    expect({ ok, error }).toEqual({ ok: false, error: expect.stringContaining("out of memory") });
    expect(note).toMatch(/^Only the first 00:00:\d\d was done/);
    expect(data.text).toMatch(/^w5000 .* w5050 /);
    expect(WITH_PAUSES.text.startsWith(data.text)).toBe(true);
  });

  test("takes a file over the limit on uploads, and reports progress", async () => {
    const long = talk(1000, () => 0.3);
    const { call, localai } = await hearing(
      long,
      { [TRANSCRIBE]: transcriber },
      { LOCALAI_MCP_MAX_UPLOAD_BYTES: "1000" },
    );
    const reports = [];
    const onprogress = (report) => reports.push(report);
    const { data } = await call("transcribe_audio", { file, response_format: "json" }, { onprogress });
    expect(data.text).toBe(long.text);
    expect(localai.seen).toHaveLength(3);
    expect(reports[0]).toMatchObject({ message: expect.stringMatching(/^00:04:5\d of/), total: 100 });
  });

  test("sends a short file as it is, and says how to get ffmpeg for one that must be cut", async () => {
    const { call, path, localai } = await hearing(
      BREATHLESS,
      { [TRANSCRIBE]: upTo(1e6, () => ({ text: "Hi" })) },
      NO_FFMPEG,
    );
    const mp3 = (size) => Buffer.alloc(size, "fffb9000", "hex");
    writeFileSync(path("short.mp3"), mp3(1000));
    writeFileSync(path("long.mp3"), mp3(3e6));
    expect((await call("transcribe_audio", { file: "short.mp3" })).data.text).toBe("Hi");
    expect(localai.seen[0].form.get("file").size).toBe(1000);
    expect((await call("transcribe_audio", { file: "long.mp3" })).error).toMatch(
      /install ffmpeg.*LOCALAI_MCP_FFMPEG/,
    );
  });
});

describe.skipIf(!hasFfmpeg)("through ffmpeg", () => {
  const PICTURE = ["-f", "lavfi", "-i", "color=size=16x16:rate=1:duration=3"];

  test("a video's words keep the times of its picture, though its sound starts late", async () => {
    const { call, path } = await hearing(WITH_PAUSES);
    ffmpeg(...PICTURE, "-itsoffset", "2", "-i", path(file), "-c:a", "flac", "-c:v", "ffv1", path("-a b.mkv"));
    const { data } = await call("transcribe_audio", { file: "-a b.mkv" });
    expect(data.text).toBe(WITH_PAUSES.text);
    expect(data.segments.at(-1).start).toBeCloseTo(130.7, 1);
  });

  test("a video with no sound is named as that", async () => {
    const { call, path, localai } = await hearing(talk(1));
    ffmpeg(...PICTURE, path("mute.mp4"));
    expect((await call("transcribe_audio", { file: "mute.mp4" })).error).toBe(
      "file: mute.mp4 has no sound. Nothing was sent.",
    );
    expect(localai.seen).toEqual([]);
  });

  test("a file that was cut off says how much of it could be read", async () => {
    const { call, path } = await hearing(WITH_PAUSES);
    ffmpeg("-i", path(file), "-c:a", "alac", "-movflags", "+faststart", path("whole.m4a"));
    const whole = readFileSync(path("whole.m4a"));
    writeFileSync(path("cut.m4a"), whole.subarray(0, whole.length * 0.8));
    const { note } = await call("transcribe_audio", { file: "cut.m4a" });
    expect(note).toMatch(/^The file is damaged: only 00:01:\d\d of its 00:02:12/);
  });

  test.each([
    ["script.mp4", `ffconcat version 1.0\nfile ${file}\n`],
    ["list.mp3", `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${file}\n#EXT-X-ENDLIST\n`],
  ])("%s cannot lead to another file", async (name, contents) => {
    const { call, path, localai } = await hearing(talk(5), { "POST /vad": {} });
    writeFileSync(path(name), contents);
    expect((await call("detect_speech_segments", { audio: name })).ok).toBe(false);
    expect(localai.seen).toEqual([]);
  });

  test("cancelled calls give up their places, whether running or waiting", async () => {
    const { call, path, localai } = await hearing(WITH_PAUSES, { "POST /vad": () => undefined });
    ffmpeg("-i", path(file), path("talk.flac"));
    const controller = new AbortController();
    const calls = Array.from({ length: 6 }, () =>
      call("detect_speech_segments", { audio: "talk.flac" }, controller),
    );
    await expect.poll(() => localai.seen.length, { timeout: 20_000 }).toBe(4);
    controller.abort();
    await Promise.allSettled(calls);
    expect((await call("transcribe_audio", { file: "talk.flac" })).data.text).toBe(WITH_PAUSES.text);
  });
});

describe("speakers", () => {
  // The first is silent for longer than a piece, and the third comes in late.
  const order = [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 2, 2, 1, 0, 2, 2, 0, 1];
  const meeting = talk(
    order.length * 7,
    (at) => (at % 7 === 6 ? 0.5 : 0),
    (at) => order[Math.floor(at / 7)],
  );
  const labels = order.map((voice) => `SPEAKER_0${voice}`);
  const turns = labels.filter((label, at) => label !== labels[at - 1]);
  const turnsIn = ({ segments }) =>
    segments.map(({ speaker }) => speaker).filter((one, at, all) => one !== all[at - 1]);

  test("keep their labels from piece to piece", async () => {
    const { call } = await hearing(meeting);
    const { data } = await call("transcribe_audio", { file, speakers: true });
    expect(data.segments.map(({ speaker }) => speaker)).toEqual(labels);
    const { text } = await call("transcribe_audio", { file, speakers: true, response_format: "vtt" });
    expect([...text.matchAll(/<v (\w+)>/g)].map(([, name]) => name)).toEqual(labels);
  });

  test.each([undefined, 3])("are the same in diarize_audio, with num_speakers %s", async (num_speakers) => {
    const { call } = await hearing(meeting);
    const { data } = await call("diarize_audio", { file, num_speakers, response_format: "verbose_json" });
    expect(turnsIn(data)).toEqual(turns);
    expect(data.speakers.map(({ id }) => id)).toEqual([...new Set(labels)]);
  });

  test("come as RTTM under the file's own name", async () => {
    const { call } = await hearing(meeting);
    const { text } = await call("diarize_audio", { file, response_format: "rttm" });
    expect(text).toMatch(/^SPEAKER talk 1 0\.000 9\.400 <NA> <NA> SPEAKER_00 <NA> <NA>\n/);
  });

  test("fail before any work if no model can tell them apart", async () => {
    const only = { data: [{ id: "m", capabilities: ["transcript"] }] };
    const { call, localai } = await hearing(meeting, { "GET /v1/models/capabilities": only });
    expect((await call("transcribe_audio", { file, speakers: true })).error).toContain(
      "needs a diarization model",
    );
    expect(localai.seen.filter(({ method }) => method === "POST")).toEqual([]);
  });
});

test("detect_speech_segments joins speech that goes on across a cut", async () => {
  const detector = ({ json: { audio } }) => {
    const words = wordsIn(audio.map((sample) => Number(sample !== 0)));
    return {
      segments: words.map(({ start, end }) => ({ start, end: end * 16_000 >= audio.length ? 0 : end })),
    };
  };
  const { call } = await hearing(
    talk(60, (at) => (at === 39 ? 3 : 0)),
    { "POST /vad": detector },
  );
  expect((await call("detect_speech_segments", { audio: file })).data.segments).toEqual([
    { start: 0, end: 16 },
    { start: 19, end: 27 },
  ]);
});

test("a seam loses and doubles nothing, however words repeat or are grouped, with or without spaces", () => {
  const scripts = fc.constantFrom([["la", "di", "da"], " "], [["啦", "你", "好"], ""]);
  const sizes = fc.integer({ min: 1, max: 40 });
  const picks = fc.array(fc.nat(2), { minLength: 60, maxLength: 60 });
  fc.assert(
    fc.property(scripts, picks, sizes, sizes, ([vocabulary, space], picked, firstSize, secondSize) => {
      const words = picked.map((pick) => vocabulary[pick]);
      const heard = (from, to, size) =>
        Array.from({ length: Math.ceil((to - from) / size) }, (_, at) => {
          const [first, last] = [from + at * size, Math.min(to, from + at * size + size)];
          return { start: first * 0.4, end: last * 0.4, text: words.slice(first, last).join(space) + space };
        });
      const joined = heard(0, 40, firstSize);
      appendAcrossSeam(joined, heard(20, 60, secondSize), 8, 16);
      expect(joined.map(({ text }) => text.trim()).join(space)).toBe(words.join(space));
    }),
  );
});

test("subtitles keep any text inside its cue", () => {
  const lines = [
    { start: 3599.9996, end: 3661.5, text: " a\r\n\r\n \n1 --> 2 <i> & b ", speaker: "A>\nB" },
    { start: 3662, end: 3663, text: " " },
  ];
  expect(subtitles(lines, "vtt")).toBe(
    "WEBVTT\n\n01:00:00.000 --> 01:01:01.500\n<v A&gt; B>a\n1 --&gt; 2 &lt;i&gt; &amp; b\n",
  );
  expect(subtitles(lines, "srt")).toBe(
    "1\n01:00:00,000 --> 01:01:01,500\nA> B: a\n1 --\u2060> 2 <\u2060i> & b\n",
  );
});
