import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse as toml } from "smol-toml";
import { expect, test } from "vitest";
import { parse as yaml } from "yaml";
import { HOSTS, type Launch } from "../app/cli/hosts.js";
import { readSettings } from "../app/settings.js";
import { cli, launch, shell } from "./support/command.js";
import { scratchFolder } from "./support/session.js";
import { models, reply, standIn } from "./support/stand-in.js";

const KEY = "the-real-api-key";
const WITH_KEY = { LOCALAI_API_KEY: KEY };

const filling = (section: string, reference: string) => (text: string) =>
  JSON.parse(text.replace(reference, KEY))[section].localai;

/** How each host turns its snippet into a process, when the user has followed the advice about the key. */
const READERS: Record<string, (snippet: string) => Launch | Promise<Launch>> = {
  async "claude-code"(snippet) {
    const { stdout } = await shell(`claude() { printf '%s\\0' "$@"; }\n${snippet}`, WITH_KEY);
    const { values, positionals } = parseArgs({
      args: stdout.split("\0").slice(0, -1),
      options: { env: { type: "string", multiple: true }, scope: { type: "string" } },
      allowPositionals: true,
    });
    const [command = "", ...args] = positionals.slice(["mcp", "add", "localai"].length);
    return { command, args, env: Object.fromEntries(values.env?.map((pair) => pair.split(/=(.*)/s)) ?? []) };
  },
  "claude-desktop": filling("mcpServers", "YOUR-KEY"),
  vscode: filling("servers", `\${env:LOCALAI_API_KEY}`),
  cursor: filling("mcpServers", `\${env:LOCALAI_API_KEY}`),
  "llms.py": filling("mcpServers", "$LOCALAI_API_KEY"),
  codex(snippet) {
    const { localai } = toml(snippet).mcp_servers as { localai: Launch & { env_vars?: string[] } };
    return {
      ...localai,
      env: { ...localai.env, ...(localai.env_vars?.includes("LOCALAI_API_KEY") && WITH_KEY) },
    };
  },
  localai(snippet) {
    const { localai } = yaml(yaml(snippet).mcp.stdio).mcpServers;
    return { ...localai, env: { ...WITH_KEY, ...localai.env } };
  },
};

async function guardedLocalAI() {
  return standIn({
    "GET /v1/models": (request, response) =>
      request.headers.authorization === `Bearer ${KEY}` ? models("tiny") : reply(401, {})(request, response),
  });
}

test.each(Object.keys(HOSTS))(
  "the snippet for %s starts the server, with its settings and no secret",
  async (host) => {
    const localai = await guardedLocalAI();
    const root = join(scratchFolder(), `it's "a" \\ $(folder)! #1`);
    const { stdout, stderr } = await cli(
      ["config", host, "--target", localai.url, "--read-only", "--exposed-tools", "list_models, embed"],
      { ...WITH_KEY, MCP_AUTH_TOKEN: "the-real-token", LOCALAI_MCP_FILE_ROOT: root },
    );
    expect(stdout + stderr).not.toMatch(/the-real|npx/);

    const started = (await READERS[host]?.(stdout)) as Launch;
    expect(started.env.LOCALAI_MCP_FILE_ROOT).toBe(root);
    const { client, call } = await launch({ ...started, cwd: "/", env: { ...started.env, PATH: "" } });
    expect((await client.listTools()).tools).toHaveLength(7);
    expect(await call("server_health")).toMatchObject({
      ok: true,
      read_only: true,
      models: { names: ["tiny"] },
    });
  },
);

test("a snippet starts people on the everyday list, and asks for no key when none is set", async () => {
  const { stdout, stderr } = await cli(["config", "VS Code"]);
  expect(JSON.parse(stdout).servers.localai.env).toEqual({
    LOCALAI_BASE_URL: "http://127.0.0.1:8080",
    LOCALAI_MCP_EXPOSED_TOOLS: "everyday",
  });
  expect(stderr).not.toContain("KEY");
});

test("with --dotenv the snippet points at the file, so the key needs no further step", async () => {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, `LOCALAI_BASE_URL=${(await guardedLocalAI()).url}\nLOCALAI_API_KEY=${KEY}\n`);
  const { stdout } = await cli(["config", "claude-desktop", "--dotenv", path]);
  expect(stdout).not.toMatch(/KEY|the-real/);
  const { call } = await launch(JSON.parse(stdout).mcpServers.localai);
  expect(await call("list_models")).toMatchObject({ ok: true });
});

test("llms.py, which ends the process after each call, outwaits a wait that outlasts any request", async () => {
  const { stdout, stderr } = await cli(["config", "llms.py", "--request-timeout", "600"]);
  const { waitSeconds, requestTimeout } = readSettings(JSON.parse(stdout).mcpServers.localai.env);
  expect({ requestTimeout, waitSeconds }).toEqual({ requestTimeout: 600, waitSeconds: 615 });
  expect(stderr).toContain("MCP_TIMEOUT=630");
});
