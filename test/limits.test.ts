import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect as connectSocket } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { wav } from "./support/samples.js";
import { isolated, scratchFolder, serveHttp, session } from "./support/session.js";
import { reply, standIn } from "./support/stand-in.js";

const SOUND = wav(20, 16_000);
const BASE64 = SOUND.toString("base64");
const saying = (content) => ({ model: "m", messages: [{ role: "user", content }] });

/** A temporary folder of the test's own, for a server in this process or in another. */
function ownTemp() {
  const folder = scratchFolder();
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return {
    env: { TMPDIR: folder },
    held: () => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".bin")),
  };
}

describe.each(["http", "stdio"] as const)("a large inline file over %s", (transport) => {
  test.each(["data:audio/wav;base64,", "base64:", ""])(
    "after %j waits on disk, arrives whole, and is removed",
    async (prefix) => {
      const { env, held } = ownTemp();
      const { call, localai } = await session(
        { "POST /*": () => ({ text: String(held().length) }) },
        { transport, env },
      );
      const outcome = await call("transcribe_audio", { model: "m", file: prefix + BASE64 });
      expect(outcome.data.text).toBe("1");
      expect(SOUND.equals(Buffer.from(await localai.seen[0].form.get("file").arrayBuffer()))).toBe(true);
      await vi.waitUntil(() => held().length === 0);
    },
  );

  test("is still text where it is no file argument", async () => {
    const { call, localai } = await session({ "POST /*": { choices: [] } }, { transport });
    const uri = `data:audio/wav;base64,${BASE64}`;
    await call("chat", { request: saying(uri), attachments: [uri] });
    const [words, sound] = localai.seen.at(-1).json.messages[0].content;
    expect([words.text === uri, sound.audio_url.url === uri]).toEqual([true, true]);
  });

  test("with line breaks stays in memory, and so has a lower limit", async () => {
    const { call } = await session({ "POST /*": {} }, { transport });
    const wrapped = (copies: number) => `base64:${BASE64.replaceAll(/.{76}/g, "$&\n").repeat(copies)}`;
    expect((await call("transcribe_audio", { file: wrapped(1) })).ok).toBe(true);
    const tooMany = Math.ceil((25 * 2 ** 20) / BASE64.length);
    await expect(call("transcribe_audio", { file: wrapped(tooMany) })).rejects.toThrow("no line breaks");
  });

  test("counts against the upload limit", async () => {
    const { call } = await session({}, { transport, env: { LOCALAI_MCP_MAX_UPLOAD_BYTES: "300000" } });
    expect(
      (await call("chat", { request: saying("hi"), attachments: [`base64:${BASE64}`] })).error,
    ).toContain("LOCALAI_MCP_MAX_UPLOAD_BYTES");
  });

  test("outlasts its request when the call is pending", async () => {
    const { env, held } = ownTemp();
    const { call, localai } = await session(
      { "POST /*": () => undefined },
      { transport, env: { ...env, LOCALAI_MCP_WAIT_SECONDS: "0.2" } },
    );
    const { result_id } = await call("transcribe_audio", { model: "m", file: `base64:${BASE64}` });
    await vi.waitUntil(() => localai.seen.length > 0, 20_000);
    expect(held()).toHaveLength(1);
    expect((await call("cancel_result", { result_id })).result_id).toBe(result_id);
    await vi.waitUntil(() => held().length === 0, 20_000);
  });
});

test("a large file that LocalAI gives as base64 is saved whole", async () => {
  const { call } = await session({ "POST /*": { data: [{ b64_json: BASE64 }] } });
  const { saved_path } = await call("generate_video", { model: "m", prompt: "a" });
  expect(SOUND.equals(readFileSync(saved_path))).toBe(true);
});

test("while long arguments fill their memory, more are refused and small calls are served", async () => {
  const waiting = [];
  const { call } = await session({
    "POST /v1/chat/completions": () => new Promise((resolve) => waiting.push(resolve)),
    "POST /v1/tokenize": { tokens: [1] },
  });
  const content = "word ".repeat(3_000_000);
  const first = call("chat", saying(content));
  await vi.waitUntil(() => waiting.length > 0, 20_000);
  await expect(call("tokenize", { model: "m", content })).rejects.toThrow(
    "Other large calls fill the 24 MiB",
  );
  expect((await call("tokenize", { model: "m", content: "hi" })).ok).toBe(true);
  waiting[0]({ choices: [] });
  expect((await first).ok).toBe(true);
  expect((await call("tokenize", { model: "m", content })).ok).toBe(true);
});

test("large answers take turns, small ones pass them, and a cancelled call gives up its turn", async () => {
  const text = "word ".repeat(200_000);
  const { call, localai } = await session(
    {
      "POST /v1/chat/completions": (_request, response) => {
        response.writeHead(200, { "content-type": "application/json" }).write(`{"text":"${text}`);
      },
      "GET /system": reply(200, { text }),
      "GET /version": { version: "1" },
    },
    { env: { LOCALAI_MCP_WAIT_SECONDS: "0.5" } },
  );
  const stuck = await call("chat", saying("hi"));
  const behind = await call("get_system_info");
  expect([stuck.pending, behind.pending, localai.seen.length > 1]).toEqual([true, true, true]);
  expect((await call("get_version")).ok).toBe(true);
  await call("cancel_result", { result_id: stuck.result_id });
  await vi.waitUntil(async () => (await call("get_result", { result_id: behind.result_id })).ok, 20_000);
});

test("clients that leave a file unread make the next reader wait, until they go", async () => {
  const env = isolated((await standIn()).url);
  mkdirSync(env.LOCALAI_MCP_OUTPUT_DIR);
  writeFileSync(
    join(env.LOCALAI_MCP_OUTPUT_DIR, "made-0123456789abcdef01234567.bin"),
    Buffer.alloc(7 * 2 ** 20),
  );
  const url = new URL((await serveHttp(env)).url);
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const message = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  const body = message("resources/read", { uri: "localai-mcp://output/made-0123456789abcdef01234567.bin" });
  const head = Object.entries({ ...headers, host: url.host, "content-length": body.length }).map((pair) =>
    pair.join(": "),
  );
  const idle = [1, 2, 3].map(() => connectSocket(Number(url.port), url.hostname));
  for (const socket of idle) socket.write(["POST /mcp HTTP/1.1", ...head, "", body].join("\r\n"));
  await Promise.all(idle.map((socket) => once(socket, "readable")));

  const order = [];
  const post = async (name, sent) =>
    order.push([
      name,
      (await (await fetch(url, { method: "POST", headers, body: sent })).text()).includes('"result"'),
    ]);
  const reading = post(
    "file",
    message("resources/read", { uri: "localai-mcp://output/made-0123456789abcdef01234567.bin?length=3" }),
  );
  for (const name of ["ping", "ping again"]) await post(name, message("ping", {}));
  for (const socket of idle) socket.destroy();
  await reading;
  expect(order).toEqual([
    ["ping", true],
    ["ping again", true],
    ["file", true],
  ]);
});
