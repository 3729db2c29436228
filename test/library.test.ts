import { setTimeout as sleep } from "node:timers/promises";
import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { createServer, type Options } from "../app/library.js";
import { connect, isolated, textOf } from "./support/session.js";
import { models, reply, standIn } from "./support/stand-in.js";

const CHAT = {
  name: "chat",
  arguments: { request: { model: "tiny", seed: 1, messages: [{ role: "user", content: "Hi" }] } },
};
const ANSWER = { choices: [{ message: { role: "assistant", content: "Hello" } }] };
const ROUTES = { "GET /v1/models": models("tiny"), "POST /v1/chat/completions": ANSWER };
const hidden = (tool_name: string, input = {}) => ({
  name: "execute_additional_tool",
  arguments: { tool_name, arguments: input },
});

async function embed(baseUrl: string, options: Options = {}, clientOptions?: ClientOptions) {
  const server = createServer(options, isolated(baseUrl));
  onTestFinished(() => server.close());
  const client = new Client({ name: "test", version: "0" }, clientOptions);
  await client.connect(server.connect());
  return { server, client };
}

test.each(["2025", "2026"] as const)(
  "in-process, stdio and HTTP give equal results (%s)",
  async (revision) => {
    const localai = await standIn({ ...ROUTES, "GET /system": reply(500, { error: "broken" }) });
    const env = { LOCALAI_MCP_DENY_TOOLS: "embed" };
    const versionNegotiation = revision === "2026" ? { mode: { pin: "2026-07-28" } } : undefined;
    const sessions = await Promise.all([
      embed(localai.url, { denyTools: ["embed"] }, { versionNegotiation }),
      connect(localai.url, { env, revision, transport: "stdio" }),
      connect(localai.url, { env, revision, transport: "http" }),
    ]);
    const calls = [
      CHAT,
      { name: "search_additional_tools", arguments: { query: "unload a model" } },
      { name: "chat", arguments: { request: { messages: 1 } } },
      { name: "get_system_info" },
      hidden("clear_request_traces"),
      hidden("embed"),
    ];
    const [inProcess, ...others] = await Promise.all(
      sessions.map(async ({ client }) => ({
        tools: await client.listTools(),
        prompts: await client.listPrompts(),
        results: (await Promise.all(calls.map((call) => client.callTool(call)))).map((result) => ({
          ...result,
          content: { ...JSON.parse(textOf(result)), elapsed_ms: 0 },
        })),
      })),
    );
    expect(inProcess?.results.map(({ content }) => content.ok)).toEqual([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(others).toEqual([inProcess, inProcess]);
  },
);

test("one server takes several clients, of either line of the SDK", async () => {
  const { server, client } = await embed((await standIn(ROUTES)).url);
  const older = new OlderClient({ name: "older", version: "0" });
  await older.connect(server.connect());
  await client.close();
  expect(JSON.parse(textOf((await older.callTool(CHAT)) as never)).data).toEqual(ANSWER);
});

test("options win over the given environment, and the process's own is not read", async () => {
  vi.stubEnv("LOCALAI_API_KEY", "not-for-us");
  onTestFinished(() => void vi.unstubAllEnvs());
  const localai = await standIn(ROUTES);
  const { client } = await embed("ftp://unused", {
    baseUrl: `${localai.url}/v1/`,
    readOnly: true,
    apiKey: undefined,
  });
  expect(textOf(await client.callTool(hidden("clear_request_traces", { confirm: true })))).toContain(
    "read-only",
  );
  await client.callTool({ name: "list_models" });
  expect(localai.seen.map(({ path, headers }) => [path, headers.authorization])).toEqual([
    ["/v1/models", undefined],
  ]);
});

test.each([
  [{ readonly: true }, 'no option "readonly". Closest: readOnly.'],
  [{ port: 8000 }, 'no option "port"'],
  [{ requestTimeout: -1 }, "requestTimeout: use a number of seconds"],
  [{ baseUrl: "ftp://x" }, "baseUrl: use an http(s) address"],
  [{ apiKey: null }, "apiKey: use text, a number, a boolean or a list"],
  [{ denyTools: ["chatt"] }, '"chatt" is neither a tool nor a group'],
])("%j is refused by name", (options, message) => {
  expect(() => createServer(options as Options)).toThrow(message);
});

test.each([
  [10, "Hello"],
  [0, "shut down before this call finished"],
])("closing with %i seconds of grace answers the call in flight", async (grace, text) => {
  const localai = await standIn({
    ...ROUTES,
    "POST /v1/chat/completions": () => (grace ? sleep(200, ANSWER) : undefined),
  });
  const { server, client } = await embed(localai.url);
  const result = client.callTool(CHAT);
  await vi.waitUntil(() => localai.requests().includes("POST /v1/chat/completions"), 20_000);
  await server.close(grace);
  expect(textOf(await result)).toContain(text);
  expect(client.transport).toBeUndefined();
  expect(() => server.connect()).toThrow("closed");
});
