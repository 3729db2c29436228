import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../runtime/core/package.js";
import { eventually, freePort, launch, stillRunning } from "./support/processes.js";
import { CLI, isolated, type Options, scratchFolder, session, textOf } from "./support/session.js";
import { models, reply, standIn } from "./support/stand-in.js";

const node = (path: string, ...args: string[]) => ({
  command: process.execPath,
  args: [packagePath(path), ...args],
});
const EVERYTHING = node("node_modules/@modelcontextprotocol/server-everything/dist/index.js");
const filesystem = (folder: string) =>
  node("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", folder);
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** The misbehaving server, with these tools. */
function fixture(tools: (string | object)[] = ["probe"], env = {}, entry = {}) {
  const TOOLS = JSON.stringify(
    tools.map((tool) => (typeof tool === "string" ? { name: tool } : tool)),
  ).replaceAll("$", "\\u0024");
  return { ...node("test/fixtures/mounted/server.mjs"), env: { TOOLS, ...env }, ...entry };
}

const scratchFile = (name = "file") => join(scratchFolder(), name);
const never = () => scratchFile("never-made");
const pidsIn = (file: string) => readFileSync(file, "utf8").trim().split("\n").map(Number);

async function mounted(mcpServers: object, env = {}, transport: Options["transport"] = "http") {
  const file = scratchFile("mcp.json");
  writeFileSync(file, JSON.stringify({ mcpServers }));
  const routes = { "GET /v1/models": models("one") };
  const opened = await session(routes, { transport, env: { LOCALAI_MCP_SERVERS: file, ...env } });
  const health = async () => (await opened.call("server_health")).mounted_servers;
  return {
    ...opened,
    health,
    discovered: () =>
      eventually(async () => expect(JSON.stringify(await health())).not.toContain('"starting"')),
    hidden: async () => (await opened.call("list_additional_tools")).tools,
    /** What the fixture says of the call that reached it. */
    seen: async (name: string, input = {}) => JSON.parse((await opened.call(name, input)).text),
  };
}

describe("the reference servers", () => {
  test.each(["http", "stdio"] as const)(
    "are searched and run through the gateway over %s",
    async (transport) => {
      const folder = scratchFolder();
      const { call, client, discovered } = await mounted(
        { everything: EVERYTHING, files: filesystem(folder) },
        {},
        transport,
      );
      const seenByModel = async (host) =>
        (await host.listTools()).tools.map(({ annotations: _, ...tool }) => tool);
      expect(await seenByModel(client)).toEqual(await seenByModel((await session({}, { transport })).client));
      expect(await call("get-sum", { a: 2, b: 3 })).toMatchObject({
        ok: true,
        server: "everything",
        text: "The sum of 2 and 3 is 5.",
      });

      await discovered();
      const { matches } = await call("search_additional_tools", { query: "create a new directory" });
      expect(matches[0]).toMatchObject({
        name: "create_directory",
        tags: ["files"],
        input_schema: { required: ["path"] },
      });
      const { exposure } = await call("schema_audit");
      expect(exposure.blocked).toBe(0);
    },
  );

  test("a file is written and read back unchanged, though it looks like secrets", async () => {
    const path = scratchFile("config.yaml");
    const content =
      'password: hunter2\r\nurl: "https://me:pw@example.com/?key=1"\nAuthorization: Bearer abc123456789\n';
    const { call } = await mounted({ files: filesystem(join(path, "..")) });
    expect(await call("write_file", { path, content })).toMatchObject({ ok: true });
    expect(readFileSync(path, "utf8")).toBe(content);
    const { text, data } = await call("read_text_file", { path });
    expect({ text, data }).toEqual({ text: content });
  });

  test("a long file comes as a full first page, and get_result reads all of it", async () => {
    const path = scratchFile();
    writeFileSync(path, "a line of words\n".repeat(3000));
    const { call } = await mounted({ files: filesystem(join(path, "..")) });
    const { text: preview, result_id: id } = await call("read_text_file", { path });
    expect(preview.length).toBeGreaterThan(20_000);
    let whole = "";
    for (let offset = 0; offset !== undefined; ) {
      const page = await call("get_result", { id, offset });
      whole += page.text;
      offset = page.next_offset;
    }
    expect(JSON.parse(whole).text).toBe(readFileSync(path, "utf8"));
  });

  test("images and links follow a first block that stands alone", async () => {
    const { result } = await mounted({ everything: EVERYTHING });
    const picture = await result("get-tiny-image");
    const { text, files } = JSON.parse(textOf(picture));
    expect(text).toContain("MCP logo");
    expect(picture.content.slice(1)).toEqual([
      { type: "image", mimeType: "image/png", data: readFileSync(files[0].saved_path, "base64") },
    ]);
    const { content } = await result("get-resource-links", { count: 2 });
    expect(content.map(({ type }) => type)).toEqual(["text", "resource_link", "resource_link"]);
  });

  test("the server judges the arguments, and its complaint comes with the schema", async () => {
    const { result } = await mounted({ everything: EVERYTHING });
    const answer = await result("get-sum", { a: "two" });
    expect(answer.isError).toBe(true);
    expect(JSON.parse(textOf(answer))).toMatchObject({
      error: expect.stringContaining("expected number"),
      input_schema: { required: ["a", "b"] },
    });
  });

  test("progress is passed on", async () => {
    const { result } = await mounted({ everything: EVERYTHING });
    const onprogress = vi.fn();
    await result("trigger-long-running-operation", { duration: 1, steps: 4 }, { onprogress });
    expect(onprogress.mock.calls[0][0]).toMatchObject({ progress: 25, total: 100 });
  });

  test("a child gets its own variables and none of ours", async () => {
    const entry = { ...EVERYTHING, env: { GIVEN: "$SHARED" } };
    const ours = {
      LOCALAI_API_KEY: "key-of-localai",
      MCP_AUTH_TOKEN: "our-token",
      OTHER: "x",
      SHARED: "yes",
    };
    const { seen } = await mounted({ entry }, ours, "stdio");
    const { HOME, LOGNAME, PATH, SHELL, TERM, USER, ...rest } = await seen("get-env");
    expect(rest).toEqual({ GIVEN: "yes", LOCALAI_MCP_IS_MOUNTED: "1" });
  });

  test.each([
    ["streamableHttp", "/mcp"],
    ["sse", "/sse"],
  ])("one is reached by url over %s", async (mode, path) => {
    const PORT = String(await freePort());
    const remote = launch(
      process.execPath,
      ["--require", packagePath("test/fixtures/mounted/loopback-only.cjs"), ...EVERYTHING.args, mode],
      { PORT },
    );
    await remote.said(/port \d+/);
    const { call } = await mounted({ remote: { url: `http://127.0.0.1:${PORT}${path}` } });
    expect((await call("echo", { message: "hi" })).text).toBe("Echo: hi");
    await remote.said(/termination|Disconnected/);
  });
});

describe("the catalog", () => {
  test("a later server overrides an earlier one, even when slower, and none overrides us", async () => {
    const START_GATE = scratchFile();
    const PIDS = scratchFile();
    const { seen, call, health, localai } = await mounted({
      first: fixture(["shared", "List_Models", "get_version"], { LABEL: "first", PIDS }),
      second: fixture(["shared"], { LABEL: "second", START_GATE }),
    });
    const answer = seen("shared");
    await eventually(() => expect(stillRunning(pidsIn(PIDS))).toEqual([]));
    writeFileSync(START_GATE, "");
    expect((await answer).label).toBe("second");
    await call("get_version");
    expect(localai.requests()).toContain("GET /version");
    expect(await health()).toEqual([
      { name: "first", state: "ready", tools: 0, overridden: ["shared", "List_Models", "get_version"] },
      { name: "second", state: "ready", tools: 1 },
    ]);
  });

  test("names keep their capitals, dots and hyphens", async () => {
    const { seen, call } = await mounted({ odd: fixture(["Git.listBranches-v2", "Twin", "twin"]) });
    expect((await seen("git.listbranches-v2")).name).toBe("Git.listBranches-v2");
    expect([(await seen("Twin")).name, (await seen("twin")).name]).toEqual(["Twin", "twin"]);
    expect((await call("search_additional_tools", { query: "branches" })).matches[0].name).toBe(
      "Git.listBranches-v2",
    );
  });

  test("a server's description helps search find its tools", async () => {
    const { call, discovered } = await mounted({
      x: fixture(["q"], {}, { description: "Tide tables for harbours" }),
    });
    await discovered();
    expect((await call("search_additional_tools", { query: "harbour tides" })).matches[0].name).toBe("q");
  });

  test("any schema is shown as it is, and the arguments arrive untouched", async () => {
    const inputSchema = {
      type: "object",
      properties: { request: { $ref: "#/$defs/tree" }, any: true, blank: { type: ["string", "null"] } },
      $defs: { tree: { if: { required: ["a"] }, else: { not: { $ref: "urn:elsewhere" } } } },
      unevaluatedProperties: false,
    };
    const { seen, call } = await mounted({
      odd: fixture([{ name: "odd", inputSchema, outputSchema: inputSchema }]),
    });
    const input = { request: { a: "1" }, blank: "", any: null, stdio: "inherit", body: "Note: no: YAML: [" };
    expect((await seen("odd", input)).input).toEqual(input);
    expect((await call("search_additional_tools", { query: "odd" })).matches[0].input_schema).toEqual(
      inputSchema,
    );
  });

  test("app-only tools can be neither found nor run", async () => {
    const visible = (name: string, ...visibility: string[]) => ({ name, _meta: { ui: { visibility } } });
    const { hidden, call } = await mounted({
      app: fixture([visible("poll", "app"), visible("show", "model", "app")]),
    });
    expect((await call("poll")).error).toContain('no tool named "poll"');
    expect((await hidden()).filter((name) => ["poll", "show"].includes(name))).toEqual(["show"]);
  });

  test("a tool called by its own name, without the gateway, waits for its server", async () => {
    const { client } = await mounted({ one: fixture() });
    expect(JSON.parse(textOf(await client.callTool({ name: "probe" })))).toMatchObject({
      ok: true,
      server: "one",
    });
  });

  test("a server that speaks only the 2026 revision works", async () => {
    const { call } = await mounted({ modern: node("test/fixtures/mounted/modern-only.mjs") });
    expect((await call("greet")).text).toBe("hello from 2026");
  });

  test("a file that lists this very server does not start it without end", async () => {
    const file = scratchFile("mcp.json");
    const self = { command: process.execPath, args: [CLI, "--servers", file] };
    writeFileSync(file, JSON.stringify({ mcpServers: { self } }));
    const { call, outputDir } = await session({}, { env: { LOCALAI_MCP_SERVERS: file } });
    await eventually(async () => {
      expect((await call("server_health")).mounted_servers).toMatchObject([{ state: "ready", tools: 0 }]);
    });
    expect(readFileSync(join(outputDir, ".logs/self.log"), "utf8")).toContain("mounts no others");
  });
});

describe("results", () => {
  const image = { type: "image", mimeType: "image/png", data: PIXEL };

  test("an image survives a pending answer whose text was shortened", async () => {
    const gate = scratchFile();
    const { call, result, discovered } = await mounted(
      { one: fixture() },
      { LOCALAI_MCP_WAIT_SECONDS: "0.5" },
    );
    await eventually(async () => expect((await call("probe")).ok).toBe(true));
    await discovered();
    const content = [{ type: "text", text: "long ".repeat(9000) }, image];
    const { pending, result_id: id } = await call("probe", { gate, result: { content } });
    expect(pending).toBe(true);
    writeFileSync(gate, "");
    await eventually(async () =>
      expect((await result("get_result", { id })).content.slice(1)).toEqual([image]),
    );
  });

  test("embedded resources and structured content are not lost", async () => {
    const { call } = await mounted({ one: fixture() });
    const content = [
      { type: "resource", resource: { uri: "x://a", text: "words" } },
      { type: "resource", resource: { uri: "x://b", blob: btoa("bytes") } },
    ];
    const { text, files } = await call("probe", { result: { content } });
    expect([text, readFileSync(files[0].saved_path, "utf8")]).toEqual(["words", "bytes"]);
    const summary = [{ type: "text", text: "One row" }];
    const mirror = [{ type: "text", text: '{ "n": 1 }' }];
    const dataWith = async (content) =>
      (await call("probe", { result: { content, structuredContent: { n: 1 } } })).data;
    expect([await dataWith([]), await dataWith(summary), await dataWith(mirror)]).toEqual([
      { n: 1 },
      { n: 1 },
      undefined,
    ]);
  });

  test("an answer past the size limit is refused", async () => {
    const { call } = await mounted({ one: fixture() }, { LOCALAI_MCP_MAX_RESPONSE_BYTES: "2000" });
    expect((await call("probe", { pad: "x".repeat(3000) })).error).toContain(
      "LOCALAI_MCP_MAX_RESPONSE_BYTES",
    );
  });
});

describe("policy", () => {
  test("read-only admits only tools marked read-only", async () => {
    const path = scratchFile();
    const { call, client, hidden, discovered } = await mounted(
      { files: filesystem(join(path, "..")), unmarked: fixture() },
      { LOCALAI_MCP_READ_ONLY: "1" },
    );
    await discovered();
    for (const name of ["write_file", "create_directory", "probe"]) {
      expect((await call(name, { path, content: "x" })).error).toContain("read-only");
      expect(await hidden()).not.toContain(name);
    }
    expect(existsSync(path)).toBe(false);
    const gateway = (await client.listTools()).tools.find(({ name }) => name === "execute_additional_tool");
    expect(gateway.annotations).toMatchObject({ readOnlyHint: true, openWorldHint: true });
    expect((await call("list_allowed_directories")).ok).toBe(true);
  });

  test("the deny list takes a tool in any case, or a whole server, which is never started", async () => {
    const PIDS = scratchFile();
    const { call, client, hidden, health } = await mounted(
      { one: fixture(["Wipe.All", "probe"]), Risky: fixture(["other"], { PIDS }) },
      { LOCALAI_MCP_DENY_TOOLS: "wipe.all, risky" },
    );
    expect((await call("WIPE.ALL")).error).toContain("denied Wipe.All");
    expect(textOf(await client.callTool({ name: "Wipe.All" }))).toContain("denied Wipe.All");
    expect((await call("other")).ok).toBe(false);
    expect((await call("probe")).ok).toBe(true);
    expect(await hidden()).not.toContain("Wipe.All");
    expect((await health())[1]).toEqual({ name: "Risky", state: "denied" });
    expect(existsSync(PIDS)).toBe(false);
  });

  test("a typo in the deny list is named, and stops what it may have been meant for", async () => {
    const { call, localai } = await mounted({ one: fixture(["wipe"]) }, { LOCALAI_MCP_DENY_TOOLS: "wpie" });
    const mistake = /LOCALAI_MCP_DENY_TOOLS.*"wpie" \(closest: wipe/;
    expect((await call("wipe")).error).toMatch(mistake);
    expect((await call("delete_model", { name: "one", confirm: true })).error).toMatch(mistake);
    expect(localai.seen).toEqual([]);
    expect(await call("server_health")).toMatchObject({
      ok: true,
      settings_error: expect.stringMatching(mistake),
    });
  });

  test("a denied name that may belong to a skipped server is reported and stops nothing", async () => {
    const { call } = await mounted(
      { one: fixture(), git: { command: "$NOT_SET_ANYWHERE" } },
      { LOCALAI_MCP_DENY_TOOLS: "git_reset" },
    );
    expect((await call("probe")).ok).toBe(true);
    expect((await call("server_health")).settings_error).toContain('"git_reset"');
  });

  test("arguments meet no shell", async () => {
    const args = ["a b", "; echo", "`id`", "$(id)", "*"];
    const { seen } = await mounted({ one: { ...fixture(), args: [...fixture().args, ...args] } });
    expect((await seen("probe")).args).toEqual(args);
  });
});

describe("servers that fail", () => {
  test("a hung one holds up nothing, and its tools are found once it answers", async () => {
    const START_GATE = scratchFile();
    const { call, discovered } = await mounted({
      good: fixture(),
      hung: fixture(["juggle"], { START_GATE }),
    });
    expect((await call("list_models")).ok).toBe(true);
    await eventually(async () => {
      const early = await call("search_additional_tools", { query: "juggle" });
      expect(early.missing_servers).toBe("hung (starting)");
    });
    expect((await call("probe")).ok).toBe(true);

    writeFileSync(START_GATE, "");
    await discovered();
    const late = await call("search_additional_tools", { query: "something to juggle" });
    expect(late.matches[0].name).toBe("juggle");
    expect(late).not.toHaveProperty("missing_servers");
  });

  test("server_health says which were skipped or failed, and why, with LocalAI down too", async () => {
    const guarded = await standIn({ "POST /mcp": reply(401, {}) });
    const { health, localai, discovered } = await mounted({
      unset: { command: "x", env: { KEY: "$NOT_SET_ANYWHERE" } },
      absent: { command: "no-such-program" },
      crash: { command: process.execPath, args: ["-e", "process.exit(3)"] },
      flood: { command: "yes" },
      hung: fixture([], { START_GATE: never() }, { timeout: 0.2 }),
      down: { url: `http://127.0.0.1:${await freePort()}/mcp` },
      guarded: { url: `${guarded.url}/mcp`, headers: { Authorization: "Bearer theirs" } },
    });
    localai.close();
    await discovered();
    expect((await health()).map(({ state, reason }) => `${state}: ${reason}`)).toEqual(
      [
        /^skipped: line 1: the variable NOT_SET_ANYWHERE is not set/,
        /^failed: .*could not start "no-such-program" \(ENOENT\)/,
        /^failed: .*exited with code 3.*crash\.log/,
        /^failed: .*floods its stdout/,
        /^failed: .*no answer in 0.2 s/,
        /^failed: .*ECONNREFUSED/,
        /^failed: .*HTTP 401/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(guarded.seen[0].headers.authorization).toBe("Bearer theirs");
  });

  test("one that failed is asked again later", async () => {
    const START_GATE = scratchFile();
    const { health, discovered } = await mounted(
      { one: fixture(["probe"], { START_GATE }) },
      { MCP_TIMEOUT: "2" },
    );
    await discovered();
    expect(await health()).toMatchObject([{ state: "failed" }]);
    writeFileSync(START_GATE, "");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    await eventually(async () => expect(await health()).toEqual([{ name: "one", state: "ready", tools: 1 }]));
  });

  test("a malformed file stops start-up with its line", async () => {
    const LOCALAI_MCP_SERVERS = scratchFile("mcp.json");
    writeFileSync(LOCALAI_MCP_SERVERS, '{\n"mcpServers": {\n"a": {} "b": {}}}');
    for (const command of [[], ["serve"]]) {
      const server = launch(process.execPath, [CLI, ...command], {
        ...isolated("127.0.0.1:1"),
        LOCALAI_MCP_SERVERS,
      });
      expect(await server.exited).toBe(2);
      expect(server.output()).toContain(`${LOCALAI_MCP_SERVERS}: line 3: comma expected`);
    }
  });

  test.each([
    ["", "stderr of discovery\n"],
    ["1", "stderr of discovery\nstderr of a call\n"],
  ])("with MCP_LOG_ERRORS=%j the log holds %j", async (MCP_LOG_ERRORS, logged) => {
    const { call, outputDir } = await mounted({ "../a/b": fixture() }, { MCP_LOG_ERRORS });
    await call("probe");
    expect(readFileSync(join(outputDir, ".logs", "..%2Fa%2Fb.log"), "utf8")).toBe(logged);
  });
});

describe("processes", () => {
  /** A server that ignores SIGTERM, with a child of its own that does too. */
  async function stubborn(entry = {}, transport: Options["transport"] = "http") {
    const PIDS = scratchFile();
    const opened = await mounted({ one: fixture(["probe"], { PIDS, STUBBORN: "1" }, entry) }, {}, transport);
    const allEnd = () => eventually(() => expect(stillRunning(pidsIn(PIDS))).toEqual([]));
    const hang = async (options = {}) => {
      const started = scratchFile();
      opened.call("probe", { started, gate: never() }, options).catch(() => undefined);
      await eventually(() => expect(existsSync(started)).toBe(true));
      expect(stillRunning(pidsIn(PIDS))).toHaveLength(2);
    };
    return { ...opened, allEnd, hang };
  }

  test("each call has its own, which end with it", async () => {
    const { seen, allEnd } = await stubborn();
    expect((await seen("probe")).pid).not.toBe((await seen("probe")).pid);
    await allEnd();
  });

  test.each([false, true])(
    "they end at a timeout or a crash, and the next call works (keepAlive %s)",
    async (keepAlive) => {
      const { call, allEnd } = await stubborn({ timeout: 3, keepAlive });
      expect((await call("probe", { gate: never() })).error).toContain('"one" gave no answer in 3 s');
      await allEnd();
      expect((await call("probe", { exit: 7 })).error).toContain('"one" exited with code 7');
      await allEnd();
      expect((await call("probe")).ok).toBe(true);
    },
  );

  test("they end when the call is cancelled", async () => {
    const { hang, allEnd } = await stubborn();
    const cancel = new AbortController();
    await hang({ signal: cancel.signal });
    cancel.abort();
    await allEnd();
  });

  test.each(["SIGTERM", "SIGKILL"])("they end when we get %s", async (signal) => {
    const { hang, allEnd, wire } = await stubborn({ keepAlive: true }, "stdio");
    await hang();
    process.kill(wire.pid, signal);
    await allEnd();
  });

  test("a kept one serves calls at once, outlives a refusal and a cancel, and ends with us", async () => {
    const { seen, call, hang, client, allEnd } = await stubborn({ keepAlive: true }, "stdio");
    const pids = (await Promise.all([seen("probe"), seen("probe")])).map(({ pid }) => pid);
    expect((await call("probe", { refuse: "not today" })).error).toContain("not today");
    const cancel = new AbortController();
    await hang({ signal: cancel.signal });
    cancel.abort();
    const { pid } = await seen("probe");
    expect(pids).toEqual([pid, pid]);
    await client.close();
    await allEnd();
  });
});
