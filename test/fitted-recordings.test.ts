import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { convertRecording } from "../features/speech/convert.js";
import { fitRecording } from "../features/speech/fit.js";
import { Media } from "../runtime/core/media.js";
import { identify } from "../runtime/files/media-type.js";
import { ffmpeg, hasFfmpeg } from "./support/ffmpeg.js";
import { wav } from "./support/samples.js";
import { scratchFolder, session } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";

const tone = (seconds) => ["-f", "lavfi", "-i", `sine=duration=${seconds}:sample_rate=48000`];
const PICTURE = ["-f", "lavfi", "-i", "testsrc=size=33x17:rate=5:duration=2"];
const PROFILE = { name: "Me", transcript: "Hi", consent_confirmed: true };

function shapeOf(bytes: Buffer) {
  const seconds = (bytes.length - 44) / bytes.readUInt32LE(28);
  return { id: bytes.toString("latin1", 8, 12), tag: bytes.readUInt16LE(20), seconds: Math.round(seconds) };
}

describe.skipIf(!hasFfmpeg)("a recording", () => {
  test.each([
    ["memo.m4a", tone(2)],
    ["memo.mp3", tone(2)],
    ["memo.mkv", [...PICTURE, ...tone(2), "-c:v", "ffv1"]],
    ["memo.wav", [...tone(2), "-c:a", "pcm_s24le"]],
  ])("such as %s becomes a plain WAV for a voice profile", async (audio, source) => {
    const { call, localai, root } = await session({ "POST /*": {} });
    ffmpeg(...source, join(root, audio));
    const original = readFileSync(join(root, audio));
    await call("create_voice_profile", { ...PROFILE, audio });
    const sent = Buffer.from(await localai.seen[0].form.get("audio").arrayBuffer());
    expect(shapeOf(sent)).toEqual({ id: "WAVE", tag: 1, seconds: 2 });
    expect(readFileSync(join(root, audio)).equals(original)).toBe(true);
  });

  test.each(["long.flac", "long.wav"])("such as %s is too long for a voice profile", async (audio) => {
    const { call, localai, root } = await session({ "POST /*": {} });
    ffmpeg(...tone(125), join(root, audio));
    expect((await call("create_voice_profile", { ...PROFILE, audio })).error).toContain(
      "at most 120 seconds",
    );
    expect(localai.seen).toEqual([]);
  });

  test("reaches speaker and video models as a WAV, and is refused rather than cut short", async () => {
    const env = { LOCALAI_MCP_MAX_UPLOAD_BYTES: "500000" };
    const { call, localai, root } = await session({ "POST /*": {} }, { env });
    ffmpeg(...tone(2), join(root, "memo.m4a"));
    ffmpeg(...tone(30), join(root, "long.m4a"));
    await call("analyze_voice", { audio: "memo.m4a" });
    await call("generate_video", { prompt: "p", audio: "memo.m4a" });
    expect((await call("analyze_voice", { audio: "long.m4a" })).error).toContain("too long for one request");
    const sent = localai.seen.map(({ json }) => shapeOf(Buffer.from(json.audio, "base64")));
    expect(sent).toEqual(Array(2).fill({ id: "WAVE", tag: 1, seconds: 2 }));
  });

  async function made(name: string, ...source: string[]) {
    const folder = scratchFolder();
    ffmpeg(...source, join(folder, name));
    const bytes = readFileSync(join(folder, name));
    const context = {
      settings: { ffmpeg: "ffmpeg", maxUploadBytes: 1e8 },
      signal: new AbortController().signal,
      scratchPath: async (extension) => join(folder, `${crypto.randomUUID()}.${extension}`),
    };
    return { context, media: Media.of(name, (await identify(bytes)).mimeType, bytes) };
  }

  test("from a browser becomes a WAV for a chat, or an MP3 if that would be too large", async () => {
    const short = await made("voice.webm", ...tone(2));
    expect(shapeOf(await (await fitRecording(short.media, short.context)).bytes())).toMatchObject({
      seconds: 2,
    });
    const long = await made("voice.mka", ...tone(130), "-c:a", "flac");
    expect((await fitRecording(long.media, long.context)).mimeType).toBe("audio/mpeg");
  });

  test.each(["wav", "mp3", "flac", "ogg", "opus", "m4a", "mp4", "webm", "mov"])(
    "is saved as %s",
    async (extension) => {
      const { media, context } = await made("clip.mkv", ...PICTURE, ...tone(2), "-c:v", "ffv1");
      const { path } = await convertRecording(media, extension, context);
      expect((await identify(path)).extension).toBe(extension);
    },
  );

  test("with no picture cannot be saved as a video", async () => {
    const { media, context } = await made("memo.mp3", ...tone(1));
    await expect(convertRecording(media, "mp4", context)).rejects.toThrow("memo.mp3 has no video.");
  });
});

test("a plain WAV becomes a voice profile without ffmpeg", async () => {
  const { call, root } = await session({ "POST /*": {} }, { env: { LOCALAI_MCP_FFMPEG: "no-such-ffmpeg" } });
  writeFileSync(join(root, "memo.wav"), wav(2, 44_100, 2));
  expect((await call("create_voice_profile", { ...PROFILE, audio: "memo.wav" })).ok).toBe(true);
});

describe("speaking with a voice profile", () => {
  const request = { input: "Hi", voice: "localai://voice-profiles/1" };
  const refusal = reply(400, { message: "selected model does not support reference-audio voice cloning" });
  const withModels = (...data) =>
    session({
      "GET /v1/models": models("tts", ...data.map(({ id }) => id)),
      "GET /api/models/capabilities": { data: [{ id: "tts" }, ...data] },
      "POST /*": (seen, response) =>
        (seen.json.model === "tts" ? refusal : reply(200, wav(0.1), "audio/wav"))(seen, response),
    });
  const CLONERS = [
    { id: "off", voice_cloning: {}, disabled: true },
    { id: "qwen", voice_cloning: {} },
  ];

  test("chooses a model that can clone", async () => {
    const { call } = await withModels(...CLONERS);
    expect(await call("text_to_speech", request)).toMatchObject({ ok: true, model: "qwen" });
  });

  test("names the model that cannot, and those that can", async () => {
    const { call } = await withModels(...CLONERS);
    expect((await call("text_to_speech", { ...request, model: "tts" })).error).toBe(
      "The model tts cannot speak with a voice profile. These can: qwen.",
    );
  });

  test("says how to find one if there is none", async () => {
    const { call } = await withModels();
    expect((await call("text_to_speech", request)).next).toContain("list_installable_models");
  });
});
