import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { heldBytes, hold } from "../runtime/files/held.js";
import { mp4, png, wav } from "./support/samples.js";
import { type Options, session, textOf } from "./support/session.js";
import { type Routes, reply } from "./support/stand-in.js";

const NOT_SAVED = expect.stringMatching(/Could not save to .*LOCALAI_MCP_OUTPUT_DIR/);
const CHAT = { messages: [{ role: "user", content: "hi" }] };

function spoil(outputDir: string) {
  rmSync(outputDir, { recursive: true, force: true });
  writeFileSync(outputDir, "a file in the folder's place");
}

/** A session whose output folder takes nothing. `whole` gives a result's JSON and its blocks. */
async function unwritable(routes: Routes, options?: Options) {
  const opened = await session(routes, options);
  spoil(opened.outputDir);
  const whole = async (tool: string, input: object) => {
    const result = await opened.result(tool, input);
    return { outcome: JSON.parse(textOf(result)), blocks: result.content.slice(1) };
  };
  return { ...opened, whole };
}

const picture = (bytes: Buffer) => ({
  "POST /*": { data: [{ url: "http://wrong-host/generated-images/a.png" }] },
  "GET /generated-images/a.png": reply(200, bytes, "image/png"),
});

describe("media that the output folder cannot take", () => {
  test("comes inline, with the reason and LocalAI's address", async () => {
    const { whole, localai } = await unwritable(picture(png()), {
      env: { LOCALAI_MCP_SAVE_BINARY: "false" },
    });
    const { outcome, blocks } = await whole("generate_image", { prompt: "a cat" });
    expect(outcome).toEqual({
      ok: true,
      status_code: 200,
      elapsed_ms: expect.any(Number),
      model: "image",
      seed: expect.any(Number),
      size_bytes: png().length,
      mime_type: "image/png",
      width: 4,
      height: 4,
      not_saved: NOT_SAVED,
      url: `${localai.url}/generated-images/a.png`,
    });
    expect(blocks).toEqual([{ type: "image", mimeType: "image/png", data: png().toString("base64") }]);
  });

  test("is still inpainted, and then has no address at LocalAI", async () => {
    const { whole } = await unwritable(picture(png(8)));
    const region = { x: 0, y: 0, width: 0.5, height: 0.5 };
    const { outcome, blocks } = await whole("inpaint_image", {
      prompt: "p",
      image: png(20).toString("base64"),
      region,
    });
    expect(outcome).toMatchObject({ ok: true, width: 20, not_saved: NOT_SAVED });
    expect([outcome.url, blocks.length]).toEqual([undefined, 1]);
  });

  test("comes as a smaller copy if it is a picture over the inline limit", async () => {
    const { whole } = await unwritable(picture(png(1000, true)));
    const { outcome, blocks } = await whole("generate_image", { prompt: "a cat" });
    expect(outcome).toMatchObject({ ok: true, url: expect.stringContaining("a.png") });
    expect(blocks).toMatchObject([{ mimeType: "image/jpeg" }]);
  });

  test("comes inline if it is the answer itself", async () => {
    const { whole } = await unwritable({ "POST /*": reply(200, wav(10), "audio/wav") });
    const { outcome, blocks } = await whole("text_to_speech", { input: "hi" });
    expect(outcome).toMatchObject({ ok: true, not_saved: NOT_SAVED });
    expect(blocks).toMatchObject([{ type: "audio", data: wav(10).toString("base64") }]);
  });

  test("is left at its address if it is large", async () => {
    const video = Buffer.concat([mp4(), Buffer.alloc(3_000_000)]);
    const { whole, localai } = await unwritable({
      "POST /*": { data: [{ url: "/generated-videos/a.mp4" }] },
      "GET /generated-videos/a.mp4": reply(200, video, "video/mp4"),
    });
    expect(await whole("generate_video", { prompt: "a cat" })).toMatchObject({
      outcome: { ok: true, size_bytes: video.length, url: `${localai.url}/generated-videos/a.mp4` },
      blocks: [],
    });
  });

  test("gets the address of long speech only if LocalAI serves it there", async () => {
    const attachment = { "content-disposition": 'attachment; filename="tts.wav"' };
    const { call, localai } = await unwritable({ "POST /*": reply(200, wav(30), "audio/wav", attachment) });
    expect(await call("text_to_speech", { input: "hi" })).toMatchObject({ ok: false, error: NOT_SAVED });
    localai.routes["GET /generated-audio/tts.wav"] = reply(206, "R", "audio/wav");
    expect(await call("text_to_speech", { input: "hi" })).toMatchObject({
      ok: true,
      url: `${localai.url}/generated-audio/tts.wav`,
    });
  });

  test("is a failure if it has no address and cannot be a block", async () => {
    const { call } = await unwritable({ "POST /*": { data: [{ b64_json: mp4().toString("base64") }] } });
    expect(await call("generate_video", { prompt: "a cat" })).toMatchObject({ ok: false, error: NOT_SAVED });
  });

  test.each(["before", "after"])("arrives when the folder fails %s the call goes pending", async (when) => {
    let finish = () => {};
    const made = new Promise((resolve) => (finish = () => resolve(picture(png())["POST /*"])));
    const { call, result, outputDir } = await session(
      { ...picture(png()), "POST /*": () => made },
      { transport: "stdio", env: { LOCALAI_MCP_WAIT_SECONDS: "0.1" } },
    );
    if (when === "before") spoil(outputDir);
    const { result_id: id } = await call("generate_image", { prompt: "a cat" });
    spoil(outputDir);
    finish();
    await vi.waitUntil(async () => (await call("get_result", { id })).ok, 20_000);
    expect((await result("get_result", { id })).content[1]).toMatchObject({ data: png().toString("base64") });
  });

  test("is held within a bound, and the oldest goes first", () => {
    const large = Buffer.alloc(30 * 1024 * 1024);
    for (const key of ["first", "second", "third"]) hold(key, large);
    expect(["first", "second", "third"].map((key) => heldBytes(key) === large)).toEqual([false, true, true]);
  });
});

describe("a long answer that the output folder cannot take", () => {
  test.each([
    ["text", { choices: [{ message: { content: 'a "word"\n'.repeat(9000) } }] }],
    ["list", { choices: Array.from({ length: 9000 }, (_, index) => ({ index })) }],
  ])("fills one result with its %s, and says what is missing", async (_kind, answer) => {
    const { result } = await unwritable({ "POST /*": answer });
    const text = textOf(await result("chat", CHAT));
    expect(text.length).toBeGreaterThan(23_000);
    expect(text.length).toBeLessThanOrEqual(24_000);
    const outcome = JSON.parse(text);
    expect(outcome).toMatchObject({ ok: true, note: NOT_SAVED });
    expect(outcome.note).toMatch(/^Incomplete: the answer had \d+ characters/);
    expect(outcome).not.toHaveProperty("result_id");
  });

  test("keeps vectors that fit", async () => {
    const embedding = Array.from({ length: 384 }, (_, index) => index / 1000);
    const { call } = await unwritable({ "POST /*": { data: [{ embedding }] } });
    expect(await call("embed", { input: "hi" })).toMatchObject({ ok: true, data: { data: [{ embedding }] } });
  });
});
