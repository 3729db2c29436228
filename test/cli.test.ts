import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { COMMANDS } from "../app/cli/commands.js";
import { readDotenv } from "../app/cli/dotenv.js";
import { SETTINGS } from "../app/settings.js";
import { packagePath, VERSION } from "../runtime/core/package.js";
import { cli, launch, shell, start } from "./support/command.js";
import { wav } from "./support/samples.js";
import { CLI, isolated, scratchFolder } from "./support/session.js";
import { models, type Routes, reply, standIn } from "./support/stand-in.js";

const MODELS = { "GET /v1/models": models("tiny") };
const QUESTION = JSON.stringify({
  request: { model: "tiny", messages: [{ role: "user", content: "Grüß" }] },
});
const answer = (content: string) => ({ choices: [{ message: { role: "assistant", content } }] });

async function against(routes: Routes = {}) {
  const localai = await standIn({ ...MODELS, ...routes });
  const env = isolated(localai.url);
  return { localai, env, run: (...args: string[]) => cli(args, env) };
}

function fileOf(content: string | Buffer) {
  const path = join(scratchFolder(), "a file");
  writeFileSync(path, content);
  return path;
}

describe("the command line", () => {
  test("--help names every command and setting, even when a setting is bad", async () => {
    const { stdout, code } = await cli(["--help"], { MCP_PORT: "none" });
    expect(code).toBe(0);
    for (const name of Object.keys(COMMANDS)) expect(stdout).toContain(`\n  ${name} `);
    for (const { flag, variable, help } of Object.values(SETTINGS)) {
      for (const part of [`--${flag}`, variable, help])
        expect(stdout.replaceAll(/\s+/g, " ")).toContain(part);
    }
  });

  test("a command has help of its own, and --version is the package's", async () => {
    expect((await cli(["call", "-h"])).stdout).toMatch(/^Usage: localai-mcp call NAME.*--yes.*Exit codes/s);
    expect(await cli(["--version"])).toEqual({ stdout: `${VERSION}\n`, stderr: "", code: 0 });
  });

  test.each([
    [["doctr"], 'no command "doctr". Closest: doctor.'],
    [["constructor"], 'no command "constructor"'],
    [["--readonly"], "no flag --readonly here. Closest: --read-only."],
    [["--apikey", "hunter2"], "no flag --apikey here. Closest: --api-key."],
    [["--apikey=hunter2"], "no flag --apikey here"],
    [["serve", "--yes"], "no flag --yes here"],
    [["--target"], "--target needs a value"],
    [["--api-key", "--read-only"], "--api-key needs a value"],
    [["call", "delete_model", "--yes=false"], "--yes takes no value"],
    [["--deny-tools", "chat", "--deny-tools", "embed"], "--deny-tools is given twice"],
    [["--read-only=maybe"], "--read-only: use one of"],
    [["serve", "--port", "99999"], "--port: use a whole number"],
    [["serve", "now"], "serve takes none"],
    [["call"], "Name a tool"],
    [["call", "chat", "{oops"], "must be a JSON object"],
    [["call", "chat", "[]"], "must be a JSON object"],
    [["config", "emacs"], "claude-code, claude-desktop"],
    [["config", "cursor", "--exposed-tools", "chatt"], "neither a tool nor a group"],
    [["--dotenv", "missing.env"], "missing.env"],
  ])("%j is refused with its cause", async (args, cause) => {
    const { stdout, stderr, code } = await cli(args);
    expect({ stdout, code }).toEqual({ stdout: "", code: 2 });
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain("hunter2");
  });

  test.each([
    [["--read-only"], true],
    [["mcp-server", "--read-only=true"], true],
    [["--read-only=false"], undefined],
  ])("the flags of local-ai mcp-server work: %j", async (more, readOnly) => {
    const { localai } = await against();
    const args = [CLI, ...more, "--target", localai.url, "--api-key=its-key"];
    const { call } = await launch({ command: process.execPath, args });
    expect((await call("server_health")).read_only).toBe(readOnly);
    expect(localai.seen[0]?.headers.authorization).toBe("Bearer its-key");
  });
});

describe("--dotenv", () => {
  test.each([
    "LOCALAI_API_KEY=a=b\nMCP_PORT=1\n",
    "\uFEFFLOCALAI_API_KEY=a=b\r\nMCP_PORT=1",
    "# note\n\n  \n export LOCALAI_API_KEY = \"a=b\" \r\nMCP_PORT='1' # note\n",
    "localai_api_key=a=b\rMCP_PORT=1\r",
  ])("reads %j", async (content) => {
    expect(await readDotenv(fileOf(content))).toEqual({ LOCALAI_API_KEY: "a=b", MCP_PORT: "1" });
  });

  test("names the line that it cannot read, without repeating it", async () => {
    const path = fileOf("MCP_PORT=1\r\nLOCALAI_API_KEY hunter2\r\n");
    await expect(readDotenv(path)).rejects.toThrow(
      /, line 2: write NAME=value on one line, and save as UTF-8\.$/,
    );
    await expect(readDotenv(fileOf(Buffer.from("\uFEFFMCP_PORT=1", "utf16le")))).rejects.toThrow("UTF-8");
  });

  test("yields to variables that are already set", async () => {
    const { localai, run } = await against();
    const path = fileOf("LOCALAI_API_KEY=from-file\nLOCALAI_BASE_URL=ftp://unused\n");
    expect((await run("call", "list_models", "--dotenv", path)).code).toBe(0);
    expect(localai.seen[0]?.headers.authorization).toBe("Bearer from-file");
  });
});

describe("call", () => {
  test("prints the result alone, and does not wait on an input that was merely left open", async () => {
    const { stdout, stderr, code } = await (await against()).run("call", "list_models");
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, data: { data: [{ id: "tiny" }] } });
    expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
  });

  test.each([
    'cli call chat "$JSON"',
    'cat "$FILE" | cli call chat',
    'cli call chat <"$FILE"',
    'cli call chat - <"$FILE"',
  ])("takes its arguments as in: %s", async (line) => {
    const { localai, env } = await against({ "POST /v1/chat/completions": answer("Hi") });
    const { code } = await shell(line, { ...env, JSON: QUESTION, FILE: fileOf(`\uFEFF${QUESTION}\r\n`) });
    expect(code).toBe(0);
    expect(localai.seen.at(-1)?.json.messages).toEqual([{ role: "user", content: "Grüß" }]);
  });

  test.each([
    [["chat", QUESTION], "out of memory"],
    [["chat", '{"request":{}}'], "messages"],
    [["list_modls"], "Closest: list_models"],
    [["clear_request_traces", "--yes", "--read-only"], "read-only"],
  ])("exits with 1 when %j fails", async (args, cause) => {
    const { run } = await against({ "POST /v1/chat/completions": reply(500, { error: "out of memory" }) });
    const { stdout, code } = await run("call", ...args);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false });
    expect(stdout).toContain(cause);
    expect(code).toBe(1);
  });

  test("sends a risky call only with --yes", async () => {
    const { localai, run } = await against({ "POST /api/traces/clear": {} });
    expect(await run("call", "clear_request_traces")).toMatchObject({
      code: 1,
      stderr: "Add --yes to go ahead.\n",
    });
    expect(localai.requests()).toEqual([]);
    expect((await run("call", "clear_request_traces", "--yes")).code).toBe(0);
    expect(localai.requests()).toEqual(["POST /api/traces/clear"]);
  });

  test("waits past the point where a host would be told pending", async () => {
    const { run } = await against({ "POST /v1/chat/completions": () => sleep(900, answer("Late")) });
    const { stdout } = await run("call", "chat", QUESTION, "--wait-seconds", "0.01");
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, data: answer("Late") });
  });

  test("gives a slow reader all of a long answer, and lets a reader leave early", async () => {
    const long = "word ".repeat(200_000);
    const { env } = await against({ "POST /v1/chat/completions": answer(long) });
    const { stdout } = await shell('cli call chat "$JSON" | (sleep 1; cat)', { ...env, JSON: QUESTION });
    expect(JSON.parse(stdout).data.choices[0].message.content).toBe(long);
    const early = await shell('(cli call chat "$JSON"; echo $? >&2) | head -c 1', { ...env, JSON: QUESTION });
    expect(early).toMatchObject({ stdout: "{", stderr: "0\n" });
  });

  test("Ctrl-C cancels the request and exits with 130", async () => {
    const { localai, env } = await against({ "POST /v1/chat/completions": () => undefined });
    const { child, ended } = start(process.execPath, [CLI, "call", "chat", QUESTION], env);
    await vi.waitUntil(() => localai.requests().includes("POST /v1/chat/completions"), 20_000);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stdout: expect.stringContaining("cancelled") });
    await localai.seen.at(-1)?.closed;
  });

  const QUEUED = { "POST /models/*": { uuid: "j1" }, "GET /models/jobs/j1": { message: "queued" } };

  test("Ctrl-C on a queued delete says that it goes on", async () => {
    const { localai, env } = await against(QUEUED);
    const args = [CLI, "call", "delete_model", '{"name":"tiny"}', "--yes"];
    const { child, ended } = start(process.execPath, args, env);
    await vi.waitUntil(() => localai.requests().includes("GET /models/jobs/j1"), 20_000);
    child.kill("SIGINT");
    const { code, stdout } = await ended;
    expect(code).toBe(130);
    expect(stdout).not.toContain("cancelled");
    expect(JSON.parse(stdout)).toMatchObject({ job_id: "j1", error: expect.stringContaining("goes on") });
  });

  test("a job that was started without waiting exits with 0", async () => {
    const { run } = await against({ ...QUEUED, "GET /models/available": [{ name: "tiny" }] });
    const { code, stdout } = await run("call", "install_model", '{"id":"tiny","wait":false}', "--yes");
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, pending: true, job_id: "j1" });
  });

  test("prints what the output folder cannot take", async () => {
    const long = "word ".repeat(20_000);
    const { run, env } = await against({
      "POST /v1/chat/completions": answer(long),
      "POST /v1/audio/speech": reply(200, wav(0.1), "audio/wav"),
    });
    writeFileSync(env.LOCALAI_MCP_OUTPUT_DIR, "a file in the folder's place");
    expect((await run("call", "chat", QUESTION)).stdout).toContain(long);
    const { stdout } = await run("call", "text_to_speech", '{"input":"hi"}');
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, base64: wav(0.1).toString("base64") });
  });
});

describe("tools", () => {
  test("lists what can be called, with LocalAI down", async () => {
    const { localai, run } = await against();
    localai.close();
    const { stdout } = await run("tools", "--read-only");
    for (const name of ["chat", "embed", "server_health"])
      expect(stdout).toMatch(new RegExp(`^  ${name} +\\w`, "m"));
    expect(stdout).not.toContain("delete_model");
  });

  test("finds a tool for a goal, and gives every argument for a name", async () => {
    const { run } = await against();
    expect((await run("tools", "transcribe", "a", "recording")).stdout).toMatch(/^transcribe_audio: /);
    expect((await run("tools", "chat")).stdout).toMatch(/request\.messages\[\]\.role +\(string, required\)/);
    expect(JSON.parse((await run("tools", "chat", "--json")).stdout).matches[0].name).toBe("chat");
    expect(await run("tools", "qqqqqq")).toMatchObject({ stdout: "", code: 1 });
  });
});

test("mounted servers are in reach of tools, call and doctor", async () => {
  const { run } = await against();
  const everything = packagePath("node_modules/@modelcontextprotocol/server-everything/dist/index.js");
  const mcpServers = {
    demo: { command: process.execPath, args: [everything] },
    gone: { command: "no-such-program" },
  };
  const servers = ["--servers", fileOf(JSON.stringify({ mcpServers }))];
  expect((await run("tools", "echo", ...servers)).stdout).toMatch(/^echo: .*message +\(string, required\)/s);
  expect(await run("call", "echo", '{"message":"Grüß"}', ...servers)).toMatchObject({
    stdout: expect.stringContaining("Echo: Grüß"),
    code: 0,
  });
  expect((await run("doctor", ...servers)).stdout).toMatch(
    /ok +Mounted +demo: \d+ tools.*FAIL +Mounted +gone/s,
  );
});

describe("doctor", () => {
  const HEALTHY = { "GET /version": { version: "v4.10.0" }, "GET /system": { backends: [] } };

  test("passes a healthy LocalAI, by reading alone, and leaves no file", async () => {
    const { localai, env, run } = await against(HEALTHY);
    const { stdout, code } = await run("doctor", "--api-key", "hunter2");
    expect(stdout).toMatch(/ok +Key +Accepted.*ok +Version +v4\.10\.0.*ok +Models +1 installed/s);
    expect(stdout).not.toContain("hunter2");
    expect(code).toBe(0);
    expect(new Set(localai.seen.map(({ method }) => method))).toEqual(new Set(["GET"]));
    expect(readdirSync(env.LOCALAI_MCP_OUTPUT_DIR)).toEqual([]);
  });

  test("warns of an old version and of drift", async () => {
    const { run } = await against({
      ...HEALTHY,
      "GET /version": { version: "v4.8.2" },
      "GET /swagger/doc.json": { paths: { "/new": { get: {} } } },
    });
    const { stdout, code } = await run("doctor");
    expect(stdout).toMatch(
      /warn +Version +v4\.8\.2 is older.*LocalAI lacks .* and 118 more.*No tool covers GET \/new/s,
    );
    expect(code).toBe(0);
  });

  test("fails on a wrong key, an unusable folder and a LocalAI that is down, naming each setting", async () => {
    const { localai, run } = await against({ "GET /v1/models": reply(401, { error: "no" }) });
    const refused = await run("doctor", "--output-dir", join(fileOf(""), "out"), "--file-root", fileOf(""));
    expect(refused.stdout).toMatch(/FAIL +Output .*LOCALAI_MCP_OUTPUT_DIR/);
    expect(refused.stdout).toMatch(/FAIL +Files .*LOCALAI_MCP_FILE_ROOT/);
    expect(refused.stdout).toMatch(/FAIL +Key .*LOCALAI_API_KEY/);
    localai.close();
    const down = await run("doctor");
    expect(down.stdout).toMatch(/FAIL +Address .*LOCALAI_BASE_URL/);
    expect([refused.code, down.code]).toEqual([1, 1]);
  });
});
