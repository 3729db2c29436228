// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the files under test use this syntax
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readServersFile } from "../features/mounts/servers-file.js";
import { substitute, variablesFor } from "../features/mounts/variables.js";
import { scratchFolder } from "./support/session.js";

async function read(text: string | Buffer, env = {}, path = join(scratchFolder(), "mcp.json")) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return [...(await readServersFile(path, env))];
}

const entryOf = async (entry: unknown, env = {}) =>
  (await read(JSON.stringify({ mcpServers: { one: entry } }, null, 2), env))[0][1];

describe("files as hosts save them", () => {
  const clean = '{\n"mcpServers": {\n"git": {"command": "uvx", "args": ["mcp-server-git"]}\n}\n}';

  test.each([
    ["a BOM", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["comments", `// mine\n${clean.replace('"git"', '/* tools */ "git"')}`],
    ["trailing commas", clean.replace("]}", ",],},")],
    ["null fields", clean.replace('"args"', '"timeout": null, "env": null, "url": null, "args"')],
    ["servers for mcpServers", clean.replace("mcpServers", "servers")],
    [
      "other settings",
      clean.replace("{", '{"preferences": {},').replace('"args"', '"autoApprove": [], "args"'),
    ],
  ])("%s change nothing", async (_form, text) => {
    const target = { command: "uvx", args: ["mcp-server-git"], env: {} };
    expect(await read(text)).toEqual([["git", { target, keepAlive: false }]]);
  });

  test("VS Code's variables, working folder and envFile", async () => {
    const workspace = scratchFolder();
    writeFileSync(join(workspace, ".env"), "\uFEFFA=file\r\nB=file\r\n");
    const local = {
      type: "stdio",
      command: "${workspaceFolder}${/}run",
      args: ["${env:WHO}"],
      env: { B: 8080 },
      envFile: "${workspaceFolder}/.env",
    };
    const remote = { type: "sse", url: "https://example.com/x", headers: { Key: "${WHO}" } };
    const asks = { command: "x", env: { KEY: "${input:key}" } };
    const text = JSON.stringify({ inputs: [], servers: { local, remote, asks } });
    const entries = await read(text, { WHO: "me" }, join(workspace, ".vscode/mcp.json"));
    expect(entries.map(([, entry]) => entry.target ?? entry.skipped)).toEqual([
      { command: join(workspace, "run"), args: ["me"], env: { A: "file", B: "8080" }, cwd: workspace },
      { url: "https://example.com/x", headers: { Key: "me" }, sse: true },
      expect.stringContaining("only VS Code can fill in ${input:key}"),
    ]);
  });

  test("the order is the file's, whatever the names", async () => {
    const entries = await read('{"mcpServers": {"b": {}, "2": {}, "__proto__": {}, "1": {}}}');
    expect(entries.map(([name]) => name)).toEqual(["b", "2", "__proto__", "1"]);
  });
});

describe("faults", () => {
  test.each([
    ['{\r\n"mcpServers": {\r\n"a": {"command": "x"\r\n"args": []}}}', "line 4: comma expected"],
    ['{"mcpServers": {\n"a": {"command": "C:\\Users"}}}', "line 2: invalid escape character"],
    ['{\n\n"mcpServers": []}', 'line 3: "mcpServers" must map names to servers'],
    ['{"mcpservers": {}}', 'neither "mcpServers" nor "servers"'],
    ["", "line 1: value expected"],
    [Buffer.from('{"mcpServers": {"é": {}}}', "latin1"), "save it as UTF-8"],
  ])("%j is refused", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test.each([
    [{ command: "x", args: "-y" }, "line 5: args: "],
    [{ command: "x", args: ["a", {}] }, "line 7: args.1: expected text"],
    [{ command: "x", timeout: 0 }, "line 5: timeout: "],
    [{ comand: "x" }, 'line 3: give either "command" or "url"'],
    [{ url: "example.com" }, "no http(s) address"],
    [{ url: "https://me:planted@example.com" }, "move the credentials"],
    [{ url: "https://example.com", headers: { Key: "planted\nHost: x" } }, "the header Key"],
    [{ command: "x", args: ["$EMPTY/"] }, "the variable EMPTY is not set"],
    [{ command: "x", args: ["$constructor"] }, "the variable constructor is not set"],
    [{ command: "x", disabled: true }, "disabled"],
  ])("%j is skipped", async (entry, reason) => {
    const { skipped } = await entryOf(entry, { EMPTY: "" });
    expect(skipped).toContain(reason);
    expect(skipped).not.toContain("planted");
  });
});

describe("variables", () => {
  test.each([
    ["$A/${A}b", "1/1b"],
    ["${UNSET:-other}${A:-other}${UNSET:-}", "other1"],
    ["$PWD", process.cwd()],
    ["^a$ costs $5", "^a$ costs $5"],
    ["pa${$}word", "pa$word"],
  ])("%s gives %s", (text, filled) => {
    expect(substitute(text, variablesFor("/", { A: "1" }))).toBe(filled);
  });

  test("a value is never read as a reference", () => {
    const value = fc.string({ unit: fc.constantFrom("$", "{", "}", "A", "&", "1"), minLength: 1 });
    fc.assert(fc.property(value, (A) => substitute("<$A>", { A }) === `<${A}>`));
  });
});
