import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../app/settings.js";
import { CLI, connect, isolated, serveHttp, session, textOf } from "./support/session.js";
import { models, standIn } from "./support/stand-in.js";

const ROUTES = { "GET /v1/models": models("m") };
const CHAT = { request: { messages: [{ role: "user", content: "hi" }] } };
const WAYS = [
  ["stdio", "2025"],
  ["stdio", "2026"],
  ["http", "2025"],
  ["http", "2026"],
] as const;

describe.each(WAYS)("%s, revision %s", (transport, revision) => {
  test("serves a call", async () => {
    const { result } = await session(ROUTES, { transport, revision });
    const answer = await result("list_models");
    expect(answer.structuredContent).toBeUndefined();
    expect(JSON.parse(textOf(answer))).toMatchObject({
      ok: true,
      status_code: 200,
      elapsed_ms: expect.any(Number),
      data: { data: [{ id: "m" }] },
    });
  });

  test("refuses a message over the limit, and serves the next", async () => {
    const { result, call } = await session(ROUTES, {
      transport,
      revision,
      env: { LOCALAI_MCP_MAX_UPLOAD_BYTES: "1" },
    });
    const attachments = [`base64:${"A".repeat(20_000_000)}`];
    await expect(result("chat", { ...CHAT, attachments })).rejects.toThrow("LOCALAI_MCP_MAX_UPLOAD_BYTES");
    expect(await call("list_models")).toMatchObject({ ok: true });
  });

  test("aborts the request to LocalAI when the call is cancelled", async () => {
    const { result, call, localai } = await session(
      { ...ROUTES, "POST /*": () => {} },
      { transport, revision },
    );
    const caller = new AbortController();
    const answer = result("chat", CHAT, { signal: caller.signal });
    await vi.waitFor(() => expect(localai.seen).toHaveLength(1), 5000);
    caller.abort();
    await expect(answer).rejects.toThrow();
    await localai.seen[0]?.closed;
    expect(await call("list_models")).toMatchObject({ ok: true });
  });
});

async function olderClient(wire) {
  const client = new Client({ name: "older", version: "0" });
  await client.connect(wire);
  onTestFinished(() => client.close());
  return client;
}

test.each(["stdio", "http"])("the 1.x SDK that hosts embed works over %s", async (transport) => {
  const env = isolated((await standIn(ROUTES)).url);
  const client = await olderClient(
    transport === "stdio"
      ? new StdioClientTransport({ command: process.execPath, args: [CLI], env })
      : new StreamableHTTPClientTransport(new URL((await serveHttp(env)).url)),
  );
  expect((await client.listTools()).tools).toHaveLength(25);
  expect(textOf(await client.callTool({ name: "list_models" }))).toContain('"id":"m"');
});

test("one client's cancellation never ends another's call of the same number", async () => {
  const held = [];
  const localai = await standIn({ "POST /*": (_request, response) => void held.push(response) });
  const { url } = await serveHttp(isolated(localai.url));
  const [first, second] = await Promise.all(
    [1, 2].map(() => olderClient(new StreamableHTTPClientTransport(new URL(url)))),
  );
  const caller = new AbortController();
  first.callTool({ name: "chat", arguments: CHAT }, undefined, { signal: caller.signal }).catch(() => {});
  await vi.waitFor(() => expect(held).toHaveLength(1));
  const kept = second.callTool({ name: "chat", arguments: CHAT });
  await vi.waitFor(() => expect(held).toHaveLength(2));
  caller.abort();
  await localai.seen[0]?.closed;
  held[1].writeHead(200, { "content-type": "application/json" }).end('"kept"');
  expect(JSON.parse(textOf(await kept))).toMatchObject({ ok: true, data: "kept" });
});

test("with LocalAI down it lists tools, and a call names the address and what to do", async () => {
  const gone = await standIn();
  gone.close();
  const { client, call } = await connect(gone.url, { transport: "stdio" });
  expect((await client.listTools()).tools).toHaveLength(25);
  for (const tool of ["list_models", "server_health", "stream_backend_logs"]) {
    const { ok, error } = await call(tool, tool === "stream_backend_logs" ? { model_id: "m" } : {});
    expect(ok).toBe(false);
    expect(error).toContain(
      `Could not reach LocalAI at ${gone.url} (ECONNREFUSED). Start LocalAI, or set LOCALAI_BASE_URL`,
    );
  }
  expect(await call("schema_audit")).toMatchObject({
    ok: true,
    swagger_paths: 114,
    swagger_operations: 123,
    drift: { checked: false },
  });
});

test("stdio writes only JSON-RPC, and exits when its input closes, a call in flight or not", async () => {
  const localai = await standIn({ "POST /*": () => {} });
  const child = spawn(process.execPath, [CLI], { env: isolated(localai.url) });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\r\n`);
  send({
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "0" } },
  });
  send({ id: 9, method: 5 });
  send({ id: 2, method: "tools/call", params: { name: "chat", arguments: CHAT } });
  await vi.waitFor(() => expect(localai.seen).toHaveLength(1), 5000);
  child.stdin.end();
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(code).toBe(0);
  const messages = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const answerTo = (id) => messages.find((message) => message.id === id);
  expect(answerTo(1)).toMatchObject({ result: { protocolVersion: "2025-06-18" } });
  expect(answerTo(9)).toMatchObject({ error: { code: -32600 } });
  expect(messages.filter(({ jsonrpc }) => jsonrpc !== "2.0")).toEqual([]);
});

describe("HTTP", () => {
  async function post(url: string, headers = {}, body = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}') {
    const base = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    const [response] = await once(
      request(url, { method: "POST", agent: false, headers: { ...base, ...headers } }).end(body),
      "response",
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const serve = async (env = {}) => (await serveHttp({ ...isolated("http://127.0.0.1:9"), ...env })).url;

  test("binds loopback, and has a health route", async () => {
    const url = await serve();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    expect(await (await fetch(new URL("/healthz", url))).json()).toEqual({ ok: true });
    expect(await post(new URL("/other", url).href)).toMatchObject({
      status: 404,
      body: expect.stringContaining("/mcp"),
    });
  });

  test.each([
    [{ host: "other.example" }, "MCP_ALLOWED_HOSTS"],
    [{ host: "localhost.other.example" }, "MCP_ALLOWED_HOSTS"],
    [{ host: "mcp:3000" }, "MCP_ALLOWED_HOSTS"],
    [{ origin: "https://other.example" }, "MCP_ALLOWED_ORIGINS"],
    [{ origin: "null" }, "MCP_ALLOWED_ORIGINS"],
  ])("refuses %j and names the setting", async (headers, setting) => {
    expect(await post(await serve(), headers)).toMatchObject({
      status: 403,
      body: expect.stringContaining(setting),
    });
  });

  test("lets listed hosts and origins in", async () => {
    const url = await serve({ MCP_ALLOWED_HOSTS: "MCP", MCP_ALLOWED_ORIGINS: "https://chat.example/" });
    const answer = await post(url, { host: "mcp:3000", origin: "https://chat.example" });
    expect(answer).toMatchObject({
      status: 200,
      headers: { "access-control-allow-origin": "https://chat.example" },
    });
  });

  test("asks for the bearer token when one is set", async () => {
    const url = await serve({ MCP_AUTH_TOKEN: "open-sesame" });
    expect(await post(url)).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
    expect(await post(url, { authorization: "Bearer open" })).toMatchObject({ status: 401 });
    expect(await post(url, { authorization: "Bearer open-sesame" })).toMatchObject({ status: 200 });
  });

  test("will not bind beyond loopback unguarded", async () => {
    await expect(serve({ MCP_HOST: "0.0.0.0" })).rejects.toThrow("MCP_AUTH_TOKEN");
  });

  test("refuses a body that is too large, or not JSON", async () => {
    const url = await serve({ LOCALAI_MCP_MAX_UPLOAD_BYTES: "1" });
    expect(await post(url, { "content-length": 50_000_000 })).toMatchObject({
      status: 413,
      body: expect.stringContaining("LOCALAI_MCP_MAX_UPLOAD_BYTES"),
    });
    expect(await post(url, {}, "{")).toMatchObject({ status: 400, body: expect.stringContaining("-32700") });
  });
});

describe("LocalAI's address", () => {
  test.each([
    ["/", "/v1/models"],
    ["/v1", "/v1/models"],
    ["/v1/", "/v1/models"],
    ["/ai/v1", "/ai/v1/models"],
  ])("may end in %s", async (ending, path) => {
    const localai = await standIn({ "GET /*": models() });
    const { call } = await connect(localai.url + ending, { env: { LOCALAI_API_KEY: "k" } });
    await call("list_models");
    expect(localai.seen).toMatchObject([
      { path, headers: { authorization: "Bearer k", accept: "application/json" } },
    ]);
  });

  test("may be localhost without a scheme, when LocalAI listens on IPv4 alone", async () => {
    const { call } = await connect((await standIn(ROUTES)).url.replace("http://127.0.0.1", "localhost"));
    expect(await call("list_models")).toMatchObject({ ok: true });
  });

  test("is reached through HTTP_PROXY, unless it is on loopback", async () => {
    const proxy = await standIn({ "GET http://localai.test/v1/models": models("proxied") });
    const options = { transport: "stdio", env: { HTTP_PROXY: proxy.url } } as const;
    expect((await (await connect("http://localai.test", options)).call("list_models")).data.data).toEqual([
      { id: "proxied" },
    ]);
    expect((await (await session(ROUTES, options)).call("list_models")).data.data).toEqual([{ id: "m" }]);
    expect(proxy.seen).toHaveLength(1);
  });

  test("gets whole bodies through HTTP_PROXY, large ones too, with the proxy's credentials", async () => {
    const proxy = await standIn({
      "GET http://localai.test/v1/models": models("m"),
      "POST http://localai.test/*": {},
    });
    const env = { HTTP_PROXY: proxy.url.replace("//", "//me:p%40ss@") };
    const { call } = await connect("http://localai.test", { transport: "stdio", env });
    const contents = ["a", "b", "c".repeat(2_000_000)];
    for (const content of contents)
      expect(await call("tokenize", { model: "m", content })).toMatchObject({ ok: true });
    expect(await call("reload_models")).toMatchObject({ ok: true });
    const posts = proxy.seen.filter(({ method }) => method === "POST");
    expect(posts.map(({ json }) => json?.content)).toEqual([...contents, undefined]);
    for (const { headers } of proxy.seen) {
      expect(headers).toMatchObject({
        host: "localai.test",
        "proxy-authorization": `Basic ${btoa("me:p@ss")}`,
      });
    }
  });

  test("is given up when HTTPS_PROXY never opens the tunnel", async () => {
    const proxy = await standIn();
    proxy.server.on("connect", (_request, socket) => onTestFinished(() => void socket.destroy()));
    const env = { HTTPS_PROXY: proxy.url, LOCALAI_CONNECT_TIMEOUT: "0.2" };
    const { call } = await connect("https://localai.test", { transport: "stdio", env });
    expect((await call("list_models")).error).toContain("LOCALAI_CONNECT_TIMEOUT");
  });

  test("is not reached through the proxy when NO_PROXY names it", async () => {
    vi.stubEnv("http_proxy", "http://127.0.0.1:9").stubEnv("no_proxy", "direct.test");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { createAgents } = await import("../runtime/localai/agents.js");
    expect(await createAgents("http://direct.test")).not.toHaveProperty("request");
    expect(await createAgents("http://other.test")).toHaveProperty("request");
  });
});

describe("settings", () => {
  test.each([
    ["LOCALAI_BASE_URL", "ftp://host"],
    ["LOCALAI_BASE_URL", "http://user:hunter2@host"],
    ["LOCALAI_API_KEY", "hunter2\nx"],
    ["LOCALAI_REQUEST_TIMEOUT", "5m"],
    ["LOCALAI_MCP_READ_ONLY", "maybe"],
    ["LOCALAI_MCP_CONFIRM", "never"],
    ["LOCALAI_MCP_EXPOSED_TOOLS", "chat,emebd"],
    ["LOCALAI_MCP_DENY_TOOLS", "delete_modle"],
    ["MCP_PORT", "70000"],
  ])("a bad %s stops start-up and is named", (variable, value) => {
    const { status, stderr, stdout } = spawnSync(process.execPath, [CLI], {
      env: { [variable]: value },
      encoding: "utf8",
    });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(variable);
    expect(stderr).not.toContain("hunter2");
  });

  test("blank values and a bundle's unfilled placeholders mean the default", () => {
    const placeholder = ["$", "{user_config.api_key}"].join("");
    expect(readSettings({ LOCALAI_BASE_URL: " ", LOCALAI_API_KEY: placeholder })).toEqual(readSettings({}));
  });

  test("a flag wins over the variable, and the variable over its alias", () => {
    const env = { LOCALAI_BASE_URL: "http://variable", LOCALAI_MCP_TARGET: "http://alias" };
    expect(readSettings(env, { target: "http://flag" }).baseUrl).toBe("http://flag");
    expect(readSettings(env).baseUrl).toBe("http://variable");
    expect(readSettings({ LOCALAI_MCP_TARGET: " http://alias\r" }).baseUrl).toBe("http://alias");
  });
});
