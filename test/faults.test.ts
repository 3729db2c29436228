import { once } from "node:events";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writeAtomically } from "../runtime/files/outputs.js";
import { wav } from "./support/samples.js";
import { connect, scratchFolder, session } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";

const LIMITS = { env: { LOCALAI_REQUEST_TIMEOUT: "0.5", LOCALAI_MCP_MAX_RESPONSE_BYTES: "200000" } };
const CHAT = { messages: [{ role: "user", content: "hi" }] };
const UPLOAD = { model: "m", file: "long.wav" };
const HEALTHY = { "GET /v1/models": models("m") };

function forever(type: string, piece: string | Buffer, everyMs: number, status = 200) {
  return (_request, response) => {
    response.writeHead(status, { "content-type": type });
    const timer = setInterval(() => response.write(piece), everyMs);
    response.on("close", () => clearInterval(timer));
  };
}

function cutOff(type: string, piece: string | Buffer) {
  return (_request, response) =>
    void response.writeHead(200, { "content-type": type }).write(piece, () => response.destroy());
}

/** For a bare server: lists the model `m`, and leaves every request with a body to `upload`. */
function withModel(upload: RequestListener): RequestListener {
  return (request, response) =>
    request.method === "GET" ? reply(200, models("m"))(request, response) : upload(request, response);
}

const reset = (_request, response) => void response.socket.resetAndDestroy();

test.each([
  ["resets the connection", reset, "broke off"],
  ["hangs", () => {}, "LOCALAI_REQUEST_TIMEOUT"],
  ["drips bytes", forever("application/json", " ", 20), "LOCALAI_REQUEST_TIMEOUT"],
  ["drips media", forever("audio/wav", "a", 20), "LOCALAI_REQUEST_TIMEOUT"],
  ["answers with a page", reply(200, "<html>Sign in</html>", "text/html"), "a web page"],
  [
    "answers with a proxy's error page",
    reply(502, "<html>Bad gateway</html>", "text/html"),
    "502: a web page",
  ],
  ["sends half of its JSON", reply(200, Buffer.from('{"choices":[')), "cut off or not valid JSON"],
  ["dies in mid-JSON", cutOff("application/json", '{"choices":['), "broke off"],
  [
    "garbles a chunk",
    (_request, response) =>
      void response.socket.write("HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n1\r\n{\r\nzz\r\n"),
    "broke off",
  ],
  ["dies in mid-file", cutOff("audio/wav", wav(1)), "broke off"],
  [
    "streams without end",
    forever("text/event-stream", ": ping\n\n".repeat(5000), 1),
    "LOCALAI_MCP_MAX_RESPONSE_BYTES",
  ],
  ["sends a file without end", forever("audio/wav", wav(2), 1), "LOCALAI_MCP_MAX_RESPONSE_BYTES"],
  [
    "sends a huge compressed body",
    reply(200, gzipSync(Buffer.alloc(50_000_000)), "application/json", { "content-encoding": "gzip" }),
    "gzip-compressed",
  ],
  [
    "sends JSON nested without reason",
    reply(200, Buffer.from("[".repeat(90_000) + "]".repeat(90_000))),
    "nested",
  ],
])(
  "when LocalAI %s: a clear error, no file, no repeat, no open socket, and the next call works",
  async (_what, fault, cause) => {
    const { call, localai, outputDir } = await session({ ...HEALTHY, "POST /*": fault }, LIMITS);
    // The look-ups must leave no connection in the pool, since a reset on one of those is rightly tried again.
    localai.server.prependListener("request", ({ method }, response) => {
      if (method === "GET") response.setHeader("connection", "close");
    });
    expect(await call("text_to_speech", { input: "hi" })).toMatchObject({
      ok: false,
      error: expect.stringContaining(cause),
    });
    await localai.seen[0]?.closed;
    expect(localai.seen).toHaveLength(1);
    expect(existsSync(outputDir) ? readdirSync(outputDir) : []).toEqual([]);
    expect(await call("list_models")).toMatchObject({ ok: true });
  },
);

test.each([reply(200, "Welcome to nginx", "text/plain"), reply(200, "", "")])(
  "a 200 that is not JSON is no list of models",
  async (answer) => {
    const { call } = await session({ "GET /*": answer });
    expect(await call("list_models")).toMatchObject({
      ok: false,
      error: expect.stringContaining("LOCALAI_BASE_URL"),
    });
  },
);

describe("retries", () => {
  const busy = (seconds: number) =>
    reply(503, { error: { message: "busy" } }, "application/json", { "retry-after": seconds });

  test("a generation is repeated after Retry-After, twice at most", async () => {
    const { call, localai } = await session({ "POST /*": busy(0) });
    expect(await call("chat", CHAT)).toMatchObject({ ok: false, status_code: 503 });
    expect(localai.seen).toHaveLength(3);
  });

  test("an upload is sent whole again after Retry-After", async () => {
    const { call, localai, root } = await session({
      "POST /*": (request, response) =>
        localai.seen.length === 1 ? busy(0)(request, response) : { text: "hi" },
    });
    writeFileSync(join(root, "long.wav"), wav(40));
    expect(await call("transcribe_audio", { file: "long.wav", prompt: "one\ntwo" })).toMatchObject({
      ok: true,
    });
    const sent = localai.seen.map(({ form }) => [form.get("file").size, form.get("prompt")]);
    expect(sent).toEqual(Array(2).fill([wav(40).length, "one\ntwo"]));
  });

  test("a busy answer without Retry-After is not repeated", async () => {
    const { call, localai } = await session({ "POST /*": reply(503, {}) });
    expect(await call("chat", CHAT)).toMatchObject({ ok: false, status_code: 503 });
    expect(localai.seen).toHaveLength(1);
  });

  test("a long Retry-After is passed on", async () => {
    const { call, localai } = await session({ "POST /*": busy(120) });
    expect((await call("chat", CHAT)).error).toContain("Try again after 120 s");
    expect(localai.seen).toHaveLength(1);
  });

  test.each([busy(0), reset])("a change, or a chat that can use tools, is never repeated", async (fault) => {
    const { call, localai } = await session({
      ...HEALTHY,
      "GET /api/agents": { agents: ["an-agent"] },
      "POST /*": fault,
    });
    await call("delete_model", { name: "m", confirm: true });
    await call("chat", { ...CHAT, metadata: { mcp_servers: "all" } });
    await call("create_response", { input: "hi", model: "an-agent" });
    expect(localai.requests().filter((request) => request.startsWith("POST"))).toEqual([
      "POST /models/delete/m",
      "POST /v1/chat/completions",
      "POST /v1/responses",
    ]);
  });

  test("a pooled connection that has died is replaced unseen", async () => {
    const { call, localai } = await session(HEALTHY);
    await call("list_models");
    localai.routes["GET /v1/models"] = (request, response) =>
      localai.seen.length === 2 ? reset(request, response) : models("m");
    expect(await call("list_models")).toMatchObject({ ok: true });
    expect(localai.seen).toHaveLength(3);
  });
});

test("an error's body is held to the size limit too", async () => {
  const endless = forever("text/plain", "x".repeat(50_000), 1, 500);
  const { call, localai } = await session(
    { "POST /*": endless },
    { env: { LOCALAI_MCP_MAX_RESPONSE_BYTES: "200000" } },
  );
  expect((await call("text_to_speech", { input: "hi" })).error).toContain("LOCALAI_MCP_MAX_RESPONSE_BYTES");
  await localai.seen[0]?.closed;
});

test("reads share one connection, and each change gets a new one", async () => {
  const { call, localai } = await session({ ...HEALTHY, "POST /*": {} });
  let connections = 0;
  localai.server.on("connection", () => connections++);
  for (let turn = 0; turn < 3; turn++) await call("list_models");
  expect(connections).toBe(1);
  for (let turn = 0; turn < 2; turn++) await call("reload_models");
  expect(connections).toBe(3);
});

test("an upload that LocalAI refuses unread still gets its 413", async () => {
  const refuse = (_request, response) => response.writeHead(413, { connection: "close" }).end();
  const server = createServer(withModel(refuse)).on("checkContinue", refuse);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { call, root } = await connect(`http://127.0.0.1:${server.address().port}`);
  writeFileSync(join(root, "long.wav"), Buffer.concat([wav(0.1), Buffer.alloc(30_000_000)]));
  expect((await call("transcribe_audio", UPLOAD)).error).toContain("LOCALAI_UPLOAD_LIMIT");
});

describe("an upload whose connection is reset", () => {
  /** Resets each upload for which `when` holds as soon as its headers have come. */
  async function resetting(when: (requestsOnSocket: number) => boolean) {
    const counts = new WeakMap();
    const server = createServer(
      withModel((request, response) => {
        if (when(counts.get(request.socket))) return void request.socket.resetAndDestroy();
        request.resume().on("end", () => reply(200, { text: "hi" })(request, response));
      }),
    );
    server.prependListener("request", ({ socket }) => counts.set(socket, (counts.get(socket) ?? 0) + 1));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const { call, root } = await connect(`http://127.0.0.1:${server.address().port}`, { transport: "stdio" });
    writeFileSync(join(root, "long.wav"), wav(200));
    // A write and a read race to notice the reset, so one try would not meet both cases.
    const outcomes = [];
    for (let turn = 0; turn < 15; turn++) outcomes.push(await call("transcribe_audio", UPLOAD));
    return outcomes;
  }

  test("is sent again if the connection came from the pool", async () => {
    expect((await resetting((count) => count > 1)).filter(({ ok }) => !ok)).toEqual([]);
  });

  test("otherwise says that it broke off", async () => {
    expect((await resetting(() => true)).filter(({ error }) => !error.includes("broke off"))).toEqual([]);
  });
});

describe("the output folder", () => {
  test("that cannot be written is named, an endless answer is dropped, and it works once mended", async () => {
    const { call, outputDir, localai } = await session({ "POST /*": forever("audio/wav", wav(5), 5) });
    writeFileSync(outputDir, "a file in the folder's place");
    expect((await call("text_to_speech", { input: "hi" })).error).toMatch(
      /Could not save to .*LOCALAI_MCP_OUTPUT_DIR/,
    );
    await localai.seen[0]?.closed;
    rmSync(outputDir);
    localai.routes["POST /*"] = reply(200, wav(0.1), "audio/wav");
    expect(await call("text_to_speech", { input: "hi" })).toMatchObject({ ok: true });
  });

  test("that fills up keeps no half-written file", async () => {
    const folder = scratchFolder();
    async function* untilFull() {
      yield Buffer.from("half");
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC", syscall: "write" });
    }
    await expect(writeAtomically(folder, untilFull(), () => "a.wav")).rejects.toThrow(
      "(ENOSPC). Free some space",
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test("that cannot hold a pending result makes the call wait instead", async () => {
    const slow = () => new Promise((resolve) => setTimeout(resolve, 900, { choices: [] }));
    const { call, outputDir } = await session(
      { "POST /*": slow },
      { env: { LOCALAI_MCP_WAIT_SECONDS: "0.01" } },
    );
    writeFileSync(outputDir, "");
    expect(await call("chat", CHAT)).toMatchObject({ ok: true });
  });
});

test.each(["2025", "2026"] as const)(
  "when a %s client vanishes, so does its request to LocalAI",
  async (revision) => {
    const { result, client, localai } = await session({ "POST /*": () => {} }, { revision });
    const answer = result("chat", CHAT).catch(() => "gone");
    await vi.waitFor(() => expect(localai.seen).toHaveLength(1));
    await client.close();
    await localai.seen[0]?.closed;
    expect(await answer).toBe("gone");
  },
);

test("calls past the limit are refused at once, and taken again afterwards", async () => {
  const held = [];
  const routes = { ...HEALTHY, "POST /*": (_request, response) => void held.push(response) };
  const { call } = await session(routes, { env: { LOCALAI_MCP_MAX_CONCURRENT_CALLS: "2" } });
  const two = Promise.all([call("chat", CHAT), call("tokenize", { content: "a" })]);
  await vi.waitFor(() => expect(held).toHaveLength(2));
  expect((await call("list_models")).error).toContain("LOCALAI_MCP_MAX_CONCURRENT_CALLS");
  for (const response of held) response.end();
  await two;
  expect(await call("list_models")).toMatchObject({ ok: true });
});

test("past the limit, a bounded number of calls may still check on work or stop it", async () => {
  const routes = { ...HEALTHY, "POST /*": () => {}, "GET /models/jobs/j1": { processed: true } };
  const env = { LOCALAI_MCP_MAX_CONCURRENT_CALLS: "1", LOCALAI_MCP_WAIT_SECONDS: "0.1" };
  const { call, localai } = await session(routes, { env });
  const { result_id: id } = await call("chat", CHAT);
  expect((await call("get_version")).error).toContain("LOCALAI_MCP_MAX_CONCURRENT_CALLS");
  expect(await call("get_result", { id })).toMatchObject({ pending: true, result_id: id });
  expect(await call("get_model_job", { uuid: "j1" })).toMatchObject({ ok: true });
  await vi.waitFor(async () => expect(await call("server_health")).toMatchObject({ ok: true }), 10_000);
  await vi.waitFor(
    async () => expect(await call("cancel_result", { id })).toMatchObject({ ok: true }),
    10_000,
  );

  localai.routes["GET /v1/models"] = () => {};
  const checks = await Promise.all(Array.from({ length: 30 }, () => call("server_health")));
  expect(checks.filter(({ error }) => error?.includes("LOCALAI_MCP_MAX_CONCURRENT_CALLS"))).toHaveLength(12);
});

test("concurrent calls each get their own answer", async () => {
  const echo = ({ json }) => new Promise((resolve) => setTimeout(resolve, json.content % 7, json));
  const { call } = await session({ "POST /*": echo });
  const contents = Array.from({ length: 150 }, (_, index) => String(index));
  const outcomes = await Promise.all(contents.map((content) => call("tokenize", { content })));
  expect(outcomes.map(({ data }) => data.content)).toEqual(contents);
});
