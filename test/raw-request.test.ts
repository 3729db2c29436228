import fc from "fast-check";
import { expect, test } from "vitest";
import { MASK } from "../runtime/policy/secret-text.js";
import { session } from "./support/session.js";
import { reply, standIn } from "./support/stand-in.js";

async function rawSession(env = {}, routes = {}) {
  const { call, localai } = await session({ "GET /*": {}, "POST /*": {}, ...routes }, { env });
  const raw = (method, path, more = {}) => call("raw_request", { method, path, ...more });
  return { raw, localai };
}

test("sends the path, query, headers and body that it is given", async () => {
  const { raw, localai } = await rawSession({ LOCALAI_API_KEY: "our-own-key" });
  const outcome = await raw("post", " api/things/a b:c?one=1#top", {
    query: { two: "a&b" },
    body: '{"n": 1}',
    extra_headers: { "X-Correlation-ID": "c" },
    confirm: true,
  });
  expect(outcome).toMatchObject({ ok: true, data: {} });
  expect(localai.seen).toMatchObject([
    {
      path: "/api/things/a%20b:c",
      query: { one: "1", two: "a&b" },
      json: { n: 1 },
      headers: { "x-correlation-id": "c", authorization: "Bearer our-own-key" },
    },
  ]);
});

test("sends YAML as it was written", async () => {
  const { raw, localai } = await rawSession();
  const body = "# mine\r\nname: a\r\n";
  await raw("POST", "/models/edit/a", { body, confirm: true });
  expect(localai.seen).toMatchObject([
    { bytes: Buffer.from(body), headers: { "content-type": "application/yaml" } },
  ]);
});

test.each(["POST", "PUT", "PATCH", "DELETE"])(
  "%s needs confirm, and is refused when read-only",
  async (method) => {
    const open = await rawSession();
    expect((await open.raw(method, "/v1/chat/completions")).error).toContain(
      `send ${method} /v1/chat/completions`,
    );
    const closed = await rawSession({ LOCALAI_MCP_READ_ONLY: "true" });
    expect((await closed.raw(method, "/v1/chat/completions", { confirm: true })).error).toContain(
      "read-only",
    );
    expect([...open.localai.seen, ...closed.localai.seen]).toEqual([]);
  },
);

test("says what a known route would do", async () => {
  const { raw } = await rawSession();
  expect((await raw("POST", "/models/delete/a")).error).toContain("downloaded weights for good");
});

test("reveals the p2p token only when confirmed, and never through the settings", async () => {
  const { raw } = await rawSession(
    {},
    {
      "GET /api/p2p/token": reply(200, "t0ps3cret", "text/plain"),
      "GET /api/settings": { p2p_token: "t0ps3cret", api_keys: ["other"], threads: 2 },
    },
  );
  expect((await raw("GET", "/api/p2p/token")).needs_confirmation).toBeDefined();
  expect((await raw("GET", "/api/p2p/token", { confirm: true })).text).toBe("t0ps3cret");
  const { data } = await raw("GET", "/api/settings", { confirm: true });
  expect(data).toEqual({ p2p_token: MASK, api_keys: [MASK], threads: 2 });
});

test("shows no web page, since the one that edits a model holds its secrets", async () => {
  const page = reply(200, "<pre>&#34;token&#34;: &#34;t0ps3cret&#34;</pre>", "text/html");
  const { raw } = await rawSession({}, { "GET /models/edit/a": page });
  const outcome = await raw("GET", "/models/edit/a");
  expect(outcome.error).toContain("web page");
  expect(JSON.stringify(outcome)).not.toContain("t0ps3cret");
});

test.each(["servers", "prompts", "resources"])(
  "a GET of a model's MCP %s starts its commands, and so is refused when read-only",
  async (kind) => {
    const { raw, localai } = await rawSession({ LOCALAI_MCP_READ_ONLY: "true" });
    expect((await raw("GET", `/v1/mcp/${kind}/chat`)).error).toContain("read-only");
    expect((await raw("GET", "/readyz")).ok).toBe(true);
    expect(localai.requests()).toEqual(["GET /readyz"]);
  },
);

test("no spelling of a guarded path gets past its policy", async () => {
  const { raw, localai } = await rawSession({ LOCALAI_MCP_READ_ONLY: "true" });
  const hex = (text: string) => Buffer.from(text).toString("hex").replaceAll(/../g, "%$&");
  const word = (text: string) => fc.constantFrom(text, text.toUpperCase(), hex(text), hex(hex(text)));
  const slash = fc.constantFrom(
    "/",
    "/",
    "/",
    "//",
    "/./",
    "/a/../",
    "/a/%2e%2e/",
    "%2F",
    "%252F",
    "\\",
    ";a/",
  );
  const start = fc.constantFrom("", "/", " /", "//", "/v1/", "/../", "/%2F");
  const end = fc.constantFrom("", "/", "//", "?a=1", "#a", "/.", ";a", "%00", "\n", "%2F");
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(start, word("api"), slash, word("p2p"), slash, word("token"), end),
      async (parts) => {
        expect((await raw("GET", parts.join(""), { confirm: true })).error).toContain("Nothing was sent");
      },
    ),
    { numRuns: 300 },
  );
  expect(localai.seen).toEqual([]);
});

test("stays on LocalAI's origin", async () => {
  const other = await standIn({ "GET /*": {} });
  const { host } = new URL(other.url);
  const redirect = reply(302, "", "text/plain", { location: other.url });
  const { raw, localai } = await rawSession({}, { "GET /moved": redirect });
  for (const path of [
    other.url,
    `//${host}/a`,
    `\\\\${host}/a`,
    `/api/cors-proxy?url=${other.url}`,
    "/moved",
  ]) {
    expect((await raw("GET", path)).ok, path).toBe(false);
  }
  await raw("GET", `@${host}/a`);
  expect(localai.requests()).toEqual(["GET /moved", `GET /@${host}/a`]);
  expect(other.seen).toEqual([]);
});

test("refuses a header that replaces credentials, reroutes or reframes", async () => {
  const { raw, localai } = await rawSession();
  const names = `Authorization AUTHORIZATION Proxy-Authorization Cookie x-api-key Xi-Api-Key x_api_key Host
    X-Forwarded-Prefix X-Original-URL X-HTTP-Method-Override Content-Length Transfer-Encoding Upgrade Content-Type`;
  for (const name of names.split(/\s+/)) {
    const { error } = await raw("GET", "/version", { extra_headers: { [` ${name}`]: "a" } });
    expect(error).toContain(`cannot set  ${name}`);
  }
  const { error } = await raw("GET", "/version", { extra_headers: { "X-Note": "a\r\nCookie: b" } });
  expect(error).toContain("x-note");
  expect(localai.seen).toEqual([]);
});
