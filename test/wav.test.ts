import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openWav } from "../features/speech/wav.js";
import { Media } from "../runtime/core/media.js";
import { pcmWav, wav } from "./support/samples.js";
import { session } from "./support/session.js";

const TONE = wav(0.1);
const [FORMAT, SAMPLES] = [TONE.subarray(12, 36), TONE.subarray(44)];
const uri = (bytes) => `data:audio/wav;base64,${bytes.toString("base64")}`;

function chunk(id, contents, size = contents.length) {
  const header = Buffer.alloc(8, id);
  header.writeUInt32LE(size, 4);
  return Buffer.concat([header, contents, Buffer.alloc(contents.length % 2)]);
}

const file = (id, size, ...chunks) => chunk(id, Buffer.concat([Buffer.from("WAVE"), ...chunks]), size);
const TAGS = chunk("LIST", Buffer.from("INFOodd"));
const longSizes = Buffer.alloc(28);
longSizes.writeUInt32LE(SAMPLES.length, 8);

const WRONG_SIZES = {
  "sizes of 0": file("RIFF", 0, FORMAT, chunk("data", SAMPLES, 0)),
  "the sizes of an empty file": file("RIFF", 36, FORMAT, chunk("data", SAMPLES, 0)),
  "the largest sizes": file("RIFF", 0xffffffff, FORMAT, TAGS, chunk("data", SAMPLES, 0xffffffff)),
  "more than it has": file("RIFF", 90_036, FORMAT, chunk("data", SAMPLES, 90_000)),
  "no size for the whole": file("RIFF", 0, chunk("data", SAMPLES), FORMAT, TAGS),
  "RF64 sizes": file(
    "RF64",
    0xffffffff,
    chunk("ds64", longSizes),
    FORMAT,
    chunk("data", SAMPLES, 0xffffffff),
    TAGS,
  ),
};

describe.each(Object.entries(WRONG_SIZES))("a WAV with %s", (_kind, bytes) => {
  test("gives speech detection all its samples", async () => {
    const { call, localai } = await session({ "POST /*": {} });
    await call("detect_speech_segments", { audio: uri(bytes) });
    await call("detect_speech_segments", { audio: uri(TONE) });
    expect(localai.seen[0].json.audio).toHaveLength(1600);
    expect(localai.seen[0].json).toEqual(localai.seen[1].json);
  });

  test("is mended on its way to LocalAI", async () => {
    const { call, localai } = await session({ "POST /*": {} });
    await call("transcribe_audio", { file: uri(bytes) });
    await call("verify_speakers", { audio1: uri(TONE), audio2: uri(bytes) });
    expect(Buffer.from(await localai.seen[0].form.get("file").arrayBuffer())).toEqual(TONE);
    expect(localai.seen[1].json.audio2).toBe(TONE.toString("base64"));
  });
});

test("a sound WAV is sent byte for byte, tags included", async () => {
  const tagged = file("RIFF", undefined, FORMAT, TAGS, chunk("data", SAMPLES), TAGS);
  const { call, localai } = await session({ "POST /*": {} });
  await call("analyze_voice", { audio: uri(tagged) });
  expect(localai.seen[0].json.audio).toBe(tagged.toString("base64"));
});

test.each([
  ["detect_speech_segments", { audio: uri(wav(0)) }, "no sound"],
  ["detect_speech_segments", { audio: uri(Buffer.concat([wav(0), TAGS])) }, "no sound"],
  ["detect_speech_segments", { audio: uri(pcmWav(Buffer.alloc(2), 48_000, 1)) }, "too short"],
  ["detect_speech_segments", { audio: uri(pcmWav(SAMPLES, 0, 1)) }, "ffmpeg"],
  ["detect_speech_segments", { audio: [] }, "no samples"],
  ["transcribe_audio", { file: uri(wav(0)) }, "file: the WAV file has a header but no sound"],
])("%s refuses a recording with nothing to hear (%#)", async (tool, input, cause) => {
  const { call, localai } = await session({ "POST /*": {} });
  expect((await call(tool, input)).error).toContain(cause);
  expect(localai.seen).toEqual([]);
});

test("any samples are found behind any other chunks, whatever size the header gives", async () => {
  const others = fc.array(fc.uint8Array({ maxLength: 9 }).map((bytes) => chunk("junk", Buffer.from(bytes))));
  await fc.assert(
    fc.asyncProperty(
      fc.int16Array({ minLength: 1 }),
      others,
      fc.constantFrom(undefined, 0, 1e6, 0xffffffff),
      async (samples, junk, size) => {
        const bytes = file(
          "RIFF",
          size,
          ...junk,
          FORMAT,
          ...junk,
          chunk("data", Buffer.from(samples.buffer), size),
        );
        const found = await openWav(Media.of("a.wav", "audio/wav", bytes));
        expect(await buffer(found.samples())).toEqual(Buffer.from(samples.buffer));
      },
    ),
  );
});

test.each([8000, 44_100])("a stereo WAV at %i Hz is resampled without ffmpeg", async (rate) => {
  const { call, localai } = await session(
    { "POST /*": {} },
    { env: { LOCALAI_MCP_FFMPEG: "no-such-ffmpeg" } },
  );
  await call("detect_speech_segments", { audio: uri(wav(2, rate, 2)) });
  const { audio } = localai.seen[0].json;
  expect(audio).toHaveLength(32_000);
  expect(audio.filter((sample, at) => sample < 0 && audio[at - 1] >= 0)).toHaveLength(880);
});
