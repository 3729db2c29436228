import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { partsOf } from "../features/speech/sentences.js";
import { spokenText } from "../features/speech/spoken-text.js";
import { listen, speak } from "./live/backend/media/wav.js";
import { ffmpeg, hasFfmpeg } from "./support/ffmpeg.js";
import { wav } from "./support/samples.js";
import { session } from "./support/session.js";
import { reply } from "./support/stand-in.js";

const CHAPTER = Array.from({ length: 60 }, (_, at) => `Dr. Lee wrote line ${at}, slowly.`).join(" ");
const NO_FFMPEG = { env: { LOCALAI_MCP_FFMPEG: "no-such-ffmpeg" } };
const voice = (request, response) =>
  reply(200, speak(request.json.input ?? request.json.text), "audio/wav")(request, response);
const oneSecond = { "POST /*": reply(200, wav(1), "audio/wav") };
const secondsOf = (path) => ffmpeg("-i", path, "-ar", "8000", "-ac", "1", "-f", "u8", "-").length / 8000;
const spoken = (text) => spokenText(text, new AbortController().signal);

describe("a long text", () => {
  test.each([
    ["text_to_speech", { input: CHAPTER }],
    ["text_to_speech_legacy", { input: CHAPTER }],
    ["text_to_speech_with_voice", { voice_id: "v", request: { text: CHAPTER } }],
  ])("comes from %s as one WAV, cut at sentence ends, without ffmpeg", async (tool, input) => {
    const { call, localai, outputDir } = await session({ "POST /*": voice }, NO_FFMPEG);
    const { saved_path, note } = await call(tool, input);
    expect(localai.seen).toHaveLength(4);
    expect(listen(readFileSync(saved_path)).replaceAll(".Dr", ". Dr")).toBe(CHAPTER);
    for (const { json } of localai.seen) expect(json.input ?? json.text).toMatch(/^Dr\. .*slowly\.$/);
    expect(readdirSync(outputDir).filter((name) => name.endsWith(".wav"))).toEqual([basename(saved_path)]);
    expect(note).toBeUndefined();
  });

  test("keeps what was spoken before a piece that fails, and says where it stops", async () => {
    const { call, localai } = await session({
      "POST /*": (request, response) =>
        (localai.seen.length > 1 ? reply(500, { message: "out of memory" }) : voice)(request, response),
    });
    const { ok, note, saved_path } = await call("text_to_speech", { input: CHAPTER });
    expect(ok).toBe(false);
    expect(listen(readFileSync(saved_path))).toMatch(/line 18, slowly\.$/);
    expect(note).toContain("stops before: Dr. Lee wrote line 19,");
  });

  test.skipIf(!hasFfmpeg).each([
    ["mp3", "audio/mpeg"],
    ["flac", "audio/flac"],
    ["opus", "audio/ogg"],
    ["aac", "audio/aac"],
  ])("comes as %s", async (response_format, type) => {
    const { call, localai } = await session(oneSecond);
    const { saved_path, mime_type } = await call("text_to_speech", {
      input: CHAPTER,
      response_format,
      sample_rate: 16_000,
    });
    expect(mime_type).toBe(type);
    expect(secondsOf(saved_path)).toBeCloseTo(4, 0);
    expect(localai.seen.map(({ json }) => [json.response_format, json.sample_rate])).toEqual(
      Array(4).fill([undefined, 16_000]),
    );
  });

  test("in Chinese is cut after a full stop", () => {
    const parts = [...partsOf("他说：“今天天气很好，我们去公园吧。”".repeat(40), 600)];
    expect(parts.map((part) => part.slice(-2))).toEqual(Array(4).fill("。”"));
  });

  test("of any kind is cut into parts that fit and add up to it", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "grapheme", maxLength: 200 }),
        fc.integer({ min: 4, max: 60 }),
        (text, most) => {
          const parts = [...partsOf(text, most)];
          expect(parts.join("")).toBe(text);
          expect(parts.every((part) => part.isWellFormed() && Buffer.byteLength(part) <= most)).toBe(true);
        },
      ),
    );
  });
});

describe("speed", () => {
  test.skipIf(!hasFfmpeg).each([0.25, 0.8, 2, 4])("%s changes the length, once", async (speed) => {
    const { call, localai } = await session({ "POST /*": reply(200, wav(4), "audio/wav") });
    const { saved_path } = await call("text_to_speech", { input: "Hi", speed });
    expect((secondsOf(saved_path) * speed) / 4).toBeCloseTo(1, 1);
    expect(localai.seen[0].json.speed).toBeUndefined();
  });

  test("without ffmpeg still speaks, and says what is missing", async () => {
    const { call } = await session(oneSecond, NO_FFMPEG);
    const { ok, note } = await call("text_to_speech", { input: "Hi", speed: 2 });
    expect({ ok, note }).toEqual({
      ok: true,
      note: expect.stringMatching(/speed was not applied.*LOCALAI_MCP_FFMPEG/),
    });
  });
});

describe("Markdown", () => {
  test.each([
    ["# Title\n\nSome **bold**, _soft_ and `plain` words.", "Title.\n\nSome bold, soft and plain words."],
    ["- [x] one\n- two\n\n3. three\n\n---\n> said", "one.\ntwo.\n\n3. three.\n\nsaid"],
    ["See [the map](https://a.test) ![a cat](c.png)<br>R&amp;D", "See the map a cat R&D"],
    ["| a | b |\n|---|---|\n| 1 | 2 |", "a, b.\n1, 2."],
    [`${">".repeat(1900)} deep`, "deep"],
    ["这是**重点**内容", "这是重点内容"],
    ["```js\nlet a_b = 1\n```", "let a_b = 1"],
  ])("is read without its marks (%#)", async (text, expected) => {
    const { call, localai } = await session(oneSecond);
    await call("text_to_speech", { input: text });
    expect(localai.seen[0].json.input).toBe(expected);
  });

  test.each([
    "2*3*4 is 24, and 2**3**2 is more",
    "if a < b and c > d, or a<b and c>d",
    "Dear <name>, see snake_case_name in C# at #1",
    "<laugh> That was 5 * 3 or 5~10 or 20~30",
    "<unknown>\nwords\n</unknown>",
    "[Anna]: Hello",
    "***",
  ])("%j is none, and stays as it is", async (text) => {
    expect(await spoken(text)).toBe(text);
  });

  test("goes on after a block of code that is longer than one part", async () => {
    const code = "a_b *c*\n\n".repeat(500);
    expect(await spoken(`\`\`\`\n${code}\`\`\`\n\n**End**`)).toBe(`${code}End`);
  });
});

test("the name of a document is not spoken, unless there is no such file", async () => {
  const { call, localai, root } = await session(oneSecond);
  writeFileSync(join(root, "chapter 1.md"), "Once");
  expect(await call("text_to_speech", { input: "chapter 1.md" })).toMatchObject({
    ok: false,
    next: expect.stringContaining("input_file"),
  });
  expect(localai.seen).toEqual([]);
  expect((await call("text_to_speech", { input: "Open the file notes.md" })).ok).toBe(true);
});

test.each([
  ["~~~ Chapter One ~~~\n\nIt was **dark**.", /^Chapter One\s+It was dark\.$/],
  ["One.\n\n~~~\n\n*Two*.", /^One\.\s+Two\.$/],
  ["[Tom]: ...what?", /Tom.*what/],
  ["| a | b |\n|---|---|\n| one | two | three |", /^a, b\s+one, two, three$/],
])("%j loses no word to Markdown", async (text, words) => {
  expect(await spoken(text)).toMatch(words);
});
