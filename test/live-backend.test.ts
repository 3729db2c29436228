import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { Client, credentials, type MethodDefinition } from "@grpc/grpc-js";
import { BufferSource, Input, MP4 } from "mediabunny";
import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { installBackend } from "./live/backend/install.js";
import { definition } from "./live/backend/service.js";
import type { Result } from "./live/step.js";
import { png } from "./support/samples.js";

// The client shares the backend's field numbers, so only `make test-live` shows that they are LocalAI's.

const folder = mkdtempSync(join(tmpdir(), "localai-backend-"));
const target = join(folder, "made");
let launcher: string;
let client: Client;

beforeAll(async () => {
  launcher = await installBackend(join(folder, "it's here"));
  const backend = spawn(launcher, ["--addr", "0.0.0.0:0"]);
  const [greeting] = await once(backend.stdout, "data");
  const address = /^Listening on (127\.0\.0\.1:\d+)/.exec(greeting)?.[1] as string;
  client = new Client(address, credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });
  return () => {
    client.close();
    backend.kill();
  };
});
afterAll(() => rmSync(folder, { recursive: true }));

function wire(name: string) {
  const { path, requestSerialize, responseDeserialize } = definition[name] as MethodDefinition<
    object,
    Result
  >;
  return [path, requestSerialize, responseDeserialize] as const;
}

function call(name: string, request: object = {}): Promise<Result> {
  return new Promise((resolve, reject) =>
    client.makeUnaryRequest(...wire(name), request, (error, response) =>
      error ? reject(error) : resolve(response),
    ),
  );
}

const stream = (name: string, request: object) =>
  client.makeServerStreamRequest(...wire(name), request).toArray();

async function make(name: string, request: object): Promise<Buffer> {
  rmSync(target, { force: true });
  await call(name, { ...request, target });
  return readFileSync(target);
}

function saved(name: string, content: Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const user = (content: string) => ({ role: "user", content });

test("reports its health and memory, and loads slowly when a model asks for that", async () => {
  expect(await call("Health")).toEqual({ text: "OK" });
  expect((await call("Status")).memory.bytes).toBeGreaterThan(1e6);
  const started = performance.now();
  expect(await call("LoadModel", { options: ["load_seconds:0.3"] })).toEqual({ success: true });
  expect(performance.now() - started).toBeGreaterThan(290);
});

test("quotes the question, whole or word by word, up to the limit", async () => {
  const request = { messages: [user("Is it foggy today?")], maxTokens: 5 };
  expect(await call("Predict", request)).toMatchObject({ text: "Invented reply to: Is it", promptTokens: 4 });
  const pieces = await stream("PredictStream", request);
  expect(pieces.map(({ text }) => text)).toEqual(["Invented", " reply", " to:", " Is", " it"]);
});

test("calls an offered tool once, and then quotes its result", async () => {
  const toolsJson = JSON.stringify([
    { function: { name: "weather", parameters: { properties: { city: {} } } } },
  ]);
  const { parsed } = await call("Predict", { toolsJson, messages: [user("Weather?")] });
  expect(parsed[0].toolCalls).toMatchObject([{ name: "weather", argumentsJson: '{"city":"invented city"}' }]);
  const messages = [user("Weather?"), { role: "tool", content: "Fog" }];
  expect((await call("Predict", { toolsJson, messages })).text).toBe("Invented reply to: Fog");
});

test("flags only a threat when asked to moderate", async () => {
  const judge = async (prompt: string) =>
    JSON.parse((await call("Predict", { prompt, grammar: "category_scores" })).text).categories.violence;
  expect([await judge("I will kill you."), await judge("Hello")]).toEqual([true, false]);
});

test("turns tokens back into their text", async () => {
  expect(await call("Detokenize", await call("TokenizeString", { text: "Grüße" }))).toEqual({
    text: "Grüße",
  });
});

test("ranks, stores and finds texts by the words they share", async () => {
  const [query, documents] = ["purring cats", ["Trains leave at noon.", "A cat purrs."]];
  expect((await call("Rerank", { query, documents, limit: 1 })).ranking).toMatchObject([{ index: 1 }]);

  const keys = await Promise.all(documents.map((text) => call("Embedding", { text })));
  const values = documents.map((text) => ({ content: Buffer.from(text) }));
  await call("StoresSet", { keys, values });
  const search = { query: await call("Embedding", { text: query }), limit: 1 };
  expect((await call("StoresFind", search)).values).toEqual([values[1]]);
  await call("StoresDelete", { keys: [keys[1]] });
  expect((await call("StoresGet", { keys })).values).toEqual([values[0]]);
});

test("draws a PNG of the requested size that depends only on the seed and the prompt", async () => {
  const request = { width: 48, height: 20, seed: 1, prompt: "A lighthouse" };
  const picture = await make("GenerateImage", request);
  expect(PNG.sync.read(picture)).toMatchObject({ width: 48, height: 20 });
  expect(await make("GenerateImage", request)).toEqual(picture);
  expect(await make("GenerateImage", { ...request, seed: 2 })).not.toEqual(picture);
  expect(await make("GenerateImage", { ...request, prompt: "A boat" })).not.toEqual(picture);

  const enlarged = await make("UpscaleImage", { source: saved("small.png", picture), scale: 2 });
  expect(PNG.sync.read(enlarged)).toMatchObject({ width: 96, height: 40 });
});

test("makes an MP4 of the requested size and length", async () => {
  const file = await make("GenerateVideo", { width: 100, height: 60, frames: 20, fps: 10 });
  const input = new Input({ source: new BufferSource(file), formats: [MP4] });
  const track = await input.getPrimaryVideoTrack();
  expect([track?.codec, track?.codedWidth, track?.codedHeight]).toEqual(["avc", 100, 60]);
  expect(await input.computeDuration()).toBeCloseTo(2);
});

test("makes a GLB that holds a mesh", async () => {
  const scene = await new NodeIO().readBinary(await make("Generate3D", { source: saved("grey.png", png()) }));
  expect(scene.getRoot().listMeshes()[0]?.listPrimitives()[0]?.getIndices()?.getCount()).toBe(12);
});

test("looks at the picture that it is given", async () => {
  const [picture, other] = [png(8), png(8, true)].map((file) => file.toString("base64"));
  const box = { x: 2, y: 2, width: 4, height: 4 };
  expect((await call("Detect", { picture })).objects).toMatchObject([box]);
  expect((await call("FaceAnalyze", { picture })).faces).toMatchObject([{ box }]);
  expect(await call("Depth", { picture })).toEqual({ width: 8, height: 8, depths: Array(64).fill(128) });
  expect((await call("FaceVerify", { first: picture, second: picture })).same).toBe(true);
  expect((await call("FaceVerify", { first: picture, second: other })).same).toBe(false);
});

test("transcribes what it spoke, also at half the volume", async () => {
  const text = "Grüße, 世界 🙂";
  const recording = saved("speech.wav", await make("TTS", { text }));
  expect((await call("AudioTranscription", { recording })).text).toBe(text);

  const quieter = await make("AudioTransform", { recording });
  expect(quieter.readInt16LE(44)).toBe(readFileSync(recording).readInt16LE(44) / 2);
  const events = await stream("AudioTranscriptionStream", { recording: saved("quieter.wav", quieter) });
  expect(events.map(({ word }) => word).join("")).toBe(text);
  expect(events.at(-1).transcript.text).toBe(text);
});

test("measures the sound that it is given, and tells voices apart", async () => {
  const recording = saved("bells.wav", await make("SoundGeneration", { prompt: "Bells", seconds: 2 }));
  const other = saved("horn.wav", await make("SoundGeneration", { prompt: "Horn", seconds: 2 }));
  expect((await call("Diarize", { recording })).turns).toMatchObject([{ end: 2 }]);
  expect((await call("VoiceAnalyze", { recording })).speakers).toMatchObject([{ end: 2 }]);
  expect((await call("VoiceEmbed", { recording })).vector).toHaveLength(128);
  expect((await call("VoiceVerify", { first: recording, second: recording })).same).toBe(true);
  expect((await call("VoiceVerify", { first: recording, second: other })).same).toBe(false);
  expect((await call("SoundDetection", { limit: 2 })).sounds).toHaveLength(2);
  const samples = Array(16_000).fill(0).fill(0.5, 4000, 8000);
  expect((await call("VAD", { samples })).speech).toEqual([{ start: 0.25, end: 0.5 }]);
});

test("returns each frame of an audio stream, and ends when its input does", async () => {
  const frames = [{ pcm: Buffer.of(1, 2) }, { pcm: Buffer.of(3, 4) }];
  const duplex = client.makeBidiStreamRequest(...wire("AudioTransformStream"));
  for (const request of [{}, ...frames.map((frame) => ({ frame }))]) duplex.write(request);
  expect(await duplex.end().toArray()).toEqual(frames);
});

test("answers a bad input with an error, and keeps running", async () => {
  const recording = saved("not-sound.wav", png());
  await expect(call("AudioTranscription", { recording })).rejects.toThrow("only 16-bit mono WAV");
  await expect(stream("AudioTranscriptionStream", { recording })).rejects.toThrow("only 16-bit mono WAV");
  expect(await call("Health")).toEqual({ text: "OK" });
});

test("exits when the process that started it is killed", async () => {
  const parent = spawn("/bin/sh", ["-c", '"$0" --addr 127.0.0.1:0 & wait', launcher]);
  onTestFinished(() => void parent.kill());
  await once(parent.stdout, "data");
  parent.kill("SIGKILL");
  // The backend shares its parent's output, which closes only when both have gone.
  await expect.poll(() => parent.stdout.readableEnded, { timeout: 10_000 }).toBe(true);
});
