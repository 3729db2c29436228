import { describe, expect, test } from "vitest";
import { MASK } from "../runtime/policy/secret-text.js";
import { changesAmong, modelsFolder } from "./support/models-folder.js";
import { type Options, session } from "./support/session.js";

const DONE = { uuid: "j", id: "j", processed: true, status: "completed" };
const HELLO = { model: "chat", messages: [{ role: "user", content: "hi" }] };
const READ_ONLY = { LOCALAI_MCP_READ_ONLY: "true" };

async function admin(env = {}, options: Options = {}) {
  const { files, routes: folder } = modelsFolder(
    { "chat.yaml": "name: chat\nparameters:\n  model: chat.gguf\n", "old.yaml": "name: old\nalias: chat\n" },
    [{ name: "a" }],
  );
  const routes = {
    ...folder,
    // raw_request also sends YAML here.
    "POST /models/import": (request, response) =>
      request.json ? folder["POST /models/import"](request, response) : DONE,
    "GET /api/aliases": [{ name: "old", target: "chat" }],
    "GET /api/agents": { agents: ["helper"] },
    ...Object.fromEntries(["GET", "POST", "PUT", "PATCH"].map((method) => [`${method} /*`, DONE])),
  };
  const opened = await session(routes, { ...options, env });
  const writes = () => changesAmong(opened.localai.seen).map(({ method, path }) => `${method} ${path}`);
  return { ...opened, files, writes };
}

const EDITED = ["POST /models/edit/chat"];
const CREATED = ["POST /models/import", expect.stringMatching(/^POST \/models\/edit\/localai-mcp-\w+$/)];

describe("read-only", () => {
  test("offers no tool that it would refuse", async () => {
    const { client, call } = await admin(READ_ONLY);
    const { tools } = await client.listTools();
    expect(tools.filter(({ annotations }) => !annotations?.readOnlyHint)).toEqual([]);
    const hidden = (await call("list_additional_tools")).tools;
    expect(hidden).toContain("embed");
    expect(hidden.filter((name) => /^(delete|install|set)_|p2p_token/.test(name))).toEqual([]);
  });

  const toolSwitches = ["mcp_servers", "mcp_prompt", "mcp_resources", "localai_assistant"];
  test.each([
    ...toolSwitches.flatMap((key) => [
      ["chat", key, { ...HELLO, metadata: { [key]: "true" } }],
      ["create_message", key, { ...HELLO, max_tokens: 5, metadata: { [key]: "true" } }],
      ["create_response", key, { model: "chat", input: "hi", metadata: { [key]: "true" } }],
    ]),
    ["create_response", "agent", { model: "helper", input: "hi" }],
    ["estimate_depth", "dst", { model: "depth", image: "data:image/png;base64,AAAA", dst: "/models" }],
    ["estimate_depth", "exports", { model: "depth", image: "data:image/png;base64,AAAA", exports: ["glb"] }],
  ])("closes %s's side door %s", async (name, door, request) => {
    const { call, files, writes } = await admin(READ_ONLY);
    for (const model of ["helper", "depth"]) files.set(`${model}.yaml`, `name: ${model}\n`);
    const { error } = await call(name, { request });
    expect(error).toContain("read-only");
    expect(error).toContain(door);
    expect(writes()).toEqual([]);
  });

  test("does not run an agent whose name no model has", async () => {
    const { call, writes } = await admin(READ_ONLY);
    const request = { model: "helper", input: "hi" };
    expect((await call("create_response", request)).error).toContain('no installed model "helper"');
    expect(writes()).toEqual([]);
    const open = await admin();
    await open.call("create_response", request);
    expect(open.writes()).toEqual(["POST /v1/responses"]);
  });

  test("gives a response a tool of its own, or LocalAI would attach the model's", async () => {
    const sent = async (env, extra = {}) => {
      const { call, localai } = await admin(env);
      await call("create_response", { model: "chat", input: "hi", ...extra });
      return localai.seen.find(({ method }) => method === "POST")?.json;
    };
    const disarmed = { tools: [{ type: "function", name: "none" }], tool_choice: "none" };
    expect(await sent(READ_ONLY)).toMatchObject(disarmed);
    expect(await sent(READ_ONLY, { tools: [], tool_choice: "required" })).toMatchObject(disarmed);
    const tools = [{ type: "function", name: "mine" }];
    expect(await sent(READ_ONLY, { tools })).toEqual({ model: "chat", input: "hi", tools });
    expect(await sent({})).toEqual({ model: "chat", input: "hi" });
  });
});

describe("confirm", () => {
  // The config is first written back as it is, to learn which file holds it.
  const DELETED = ["POST /models/reload", ...EDITED, "POST /models/delete/chat"];
  const asks = { elicitation: { form: {} } };

  async function asking(answer, { env = {}, ...options }: Options = {}) {
    const opened = await admin({ LOCALAI_MCP_CONFIRM: "elicit", ...env }, { ...options, capabilities: asks });
    const questions: string[] = [];
    opened.client.setRequestHandler("elicitation/create", ({ params }) => {
      questions.push(params.message);
      expect(opened.writes()).toEqual([]);
      return answer;
    });
    return { ...opened, questions };
  }
  const yes = { action: "accept", content: { confirm: true } };

  test("as an argument: says what would happen, and acts only on true", async () => {
    const { call, writes } = await admin();
    for (const confirm of [undefined, false, "false"]) {
      expect(await call("delete_model", { name: "chat", confirm })).toMatchObject({
        error: expect.stringMatching(/would delete the model "chat", and for good its files chat\.gguf\./),
        next: expect.stringContaining("Ask the user"),
      });
    }
    expect(writes()).toEqual([]);
    expect((await call("delete_model", { name: "chat", confirm: true })).ok).toBe(true);
    expect(writes()).toEqual(DELETED);
  });

  test("off: acts at once, and read-only still holds", async () => {
    const open = await admin({ LOCALAI_MCP_CONFIRM: "off" });
    await open.call("delete_model", { name: "chat" });
    expect(open.writes()).toEqual(DELETED);
    const closed = await admin({ LOCALAI_MCP_CONFIRM: "off", ...READ_ONLY });
    expect((await closed.call("delete_model", { name: "chat" })).error).toContain("read-only");
  });

  describe.each([
    { transport: "stdio", revision: "2025" },
    { transport: "stdio", revision: "2026" },
    { transport: "http", revision: "2026" },
  ] as const)("elicited over $transport, $revision", (options) => {
    test("asks once, and acts once on a yes", async () => {
      const { call, questions, writes } = await asking(yes, options);
      expect((await call("delete_model", { name: "chat" })).ok).toBe(true);
      expect(questions).toEqual([expect.stringMatching(/delete_model.*for good.*"chat"/s)]);
      expect(writes()).toEqual(DELETED);
    });

    test.each([
      { action: "decline" },
      { action: "cancel" },
      { action: "accept", content: { confirm: false } },
    ])("takes %j for a no, whatever the model says, and names the way out", async (answer) => {
      const { call, questions, writes } = await asking(answer, options);
      const { error } = await call("delete_model", { name: "chat", confirm: true });
      expect(error).toMatch(/did not agree.*LOCALAI_MCP_CONFIRM=argument/);
      expect([questions.length, writes()]).toEqual([1, []]);
    });
  });

  test.each([
    ["has no elicitation", {}],
    ["is on stateless HTTP of 2025", { revision: "2025", capabilities: asks }],
  ] as const)("falls back to the argument when the host %s", async (_case, options) => {
    const { call, writes } = await admin({ LOCALAI_MCP_CONFIRM: "elicit" }, options);
    expect((await call("delete_model", { name: "chat" })).needs_confirmation).toBeDefined();
    expect(writes()).toEqual([]);
    await call("delete_model", { name: "chat", confirm: true });
    expect(writes()).toEqual(DELETED);
  });

  test("a host that always declines is never asked by default", async () => {
    const env = { LOCALAI_MCP_CONFIRM: "argument" };
    const { call, questions, writes } = await asking({ action: "decline" }, { env });
    await call("delete_model", { name: "chat", confirm: true });
    expect([questions, writes()]).toEqual([[], DELETED]);
  });

  test.each([
    ["set_alias", { name: "new", target: "chat" }, CREATED],
    ["raw_request", { method: "POST", path: "/models/delete/chat" }, ["POST /models/delete/chat"]],
  ])("%s asks once too", async (name, input, sent) => {
    const { call, questions, writes } = await asking(yes);
    expect((await call(name, input)).ok).toBe(true);
    expect([questions.length, writes()]).toEqual([1, sent]);
  });

  test("the user is shown the whole command that they allow", async () => {
    const { call, questions } = await asking(yes, { env: { LOCALAI_MCP_ALLOW_COMMAND_CONFIGS: "true" } });
    const stdio = JSON.stringify({ mcpServers: { a: { command: "npx", args: ["some-package"] } } });
    await call("update_model_config", { name: "chat", body: { mcp: { stdio } } });
    expect(questions[0]).toContain("some-package");
  });
});

describe("the deny list", () => {
  const raw = (method, path) => ["raw_request", { method, path }];
  const speech = { model: "tts", input: "hi" };
  test.each([
    ["delete_model", "delete_model", { name: "chat" }],
    ["models", "Delete_Model ", { name: "chat" }],
    ["load_model", "preload_model", { model: "chat" }],
    ["preload_model", "load_model", { model: "chat" }],
    ["text_to_speech", "text_to_speech_legacy", speech],
    ["text_to_speech_legacy", "text_to_speech", speech],
    ["get_usage_stats", "get_token_metrics", {}],
    ["list_model_jobs", "list_backend_jobs", {}],
    ["list_model_jobs", "list_downloads", {}],
    ["create_model_config", "set_alias", { name: "new", target: "chat" }],
    ["edit_model_config", "set_alias", { name: "old", target: "chat" }],
    ["delete_model", ...raw("POST", "/models/delete/chat")],
    ["delete_model", ...raw("POST", "/api/models/delete/chat")],
    ["delete_model", ...raw("POST", "/a/route/of/a/later/version")],
    ["chat", ...raw("POST", "/chat/completions")],
    ["get_model_config", ...raw("GET", "/api/models/edit/chat")],
    ["raw_request", ...raw("GET", "/version")],
  ])("with %s refuses %s %j", async (denied, name, input) => {
    const { call, writes } = await admin({ LOCALAI_MCP_DENY_TOOLS: denied });
    expect((await call(name, { ...input, confirm: true })).error).toContain("LOCALAI_MCP_DENY_TOOLS");
    expect(writes()).toEqual([]);
  });

  test("hides a tool from the list, the gateway and search, and leaves the others", async () => {
    const { client, call } = await admin({ LOCALAI_MCP_DENY_TOOLS: "chat,delete_model" });
    const offered = [
      ...(await client.listTools()).tools,
      ...(await call("search_additional_tools", { query: "delete_model" })).matches,
    ].map(({ name }) => name);
    offered.push(...(await call("list_additional_tools")).tools);
    expect(offered.filter((name) => name === "chat" || name === "delete_model")).toEqual([]);
    expect((await call("preload_model", { model: "chat" })).ok).toBe(true);
  });
});

describe("a config that runs a command", () => {
  const stdio = '{"mcpServers":{"a":{"command":"true"}}}';
  const mcp = { stdio };
  const yaml = `name: new\nmcp:\n  stdio: '${stdio}'\n`;
  const remote = "https://hub.test/model.yaml";
  const files = [{ filename: "other.YML", uri: "https://hub.test/a" }];
  const raw = (path, body) => ["raw_request", { method: "POST", path, body }];
  const routes = [
    ["update_model_config", { name: "chat", body: { mcp } }],
    ["update_model_config", { name: "chat", body: { "mcp.stdio": stdio } }],
    ["update_model_config", { name: "chat", body: { download_files: files } }],
    ["update_model_config", { name: "chat", body: { parameters: { model: remote } } }],
    ["create_model_config", { request: { name: "new", mcp } }],
    ["create_model_config", { request: { name: "new", MCP: { ſtdio: stdio } } }],
    ["create_model_config", { request: { name: "new", mmproj: "https://hub.test/a%2Eyaml" } }],
    ["install_model", { id: "a", overrides: { mcp } }],
    ["install_model", { id: "a", files }],
    ["install_model", { url: "https://hub.test/a" }],
    ["import_model_uri", { uri: remote }],
    raw("/models/import", yaml),
    raw("/models/import", `\uFEFF${yaml.replaceAll("\n", "\r\n")}`),
    raw("/models/import", '{"name":"new","mcp":{"\\u0073tdio":"a"}}'),
    raw("/models/edit/chat", 'base: &a {"\\x73tdio": a}\nmcp:\n  <<: *a\n'),
    raw("/models/apply", { config_file: { mcp } }),
    raw("/models/apply", { config_file: yaml }),
    raw("/models/apply", { config_file: { download_files: files } }),
    raw("/models/apply", { URL: "https://hub.test/a" }),
    raw("/api/settings", { galleries: [{ name: "mine", url: "https://hub.test/index" }] }),
    raw("/api/agents", { name: "a", mcp_stdio_servers: [{ cmd: "true" }] }),
  ];

  const SENT = {
    update_model_config: EDITED,
    create_model_config: CREATED,
    install_model: ["POST /models/apply"],
    import_model_uri: ["POST /models/import-uri"],
  };

  test.each(routes)("is refused by %s %j, unless the operator allows it", async (name, input) => {
    const guarded = await admin({ LOCALAI_MCP_CONFIRM: "off" });
    expect((await guarded.call(name, input)).error).toContain("LOCALAI_MCP_ALLOW_COMMAND_CONFIGS");
    expect(guarded.localai.seen).toEqual([]);
    const open = await admin({ LOCALAI_MCP_CONFIRM: "off", LOCALAI_MCP_ALLOW_COMMAND_CONFIGS: "true" });
    await open.call(name, input);
    expect(open.writes()).toEqual(SENT[name] ?? [`POST ${input.path}`]);
  });

  test.each([
    "name: a\nmcp:\n  !!binary c3RkaW8=: a\n",
    "%YAML 1.1\n---\nname: a\nmcp:\n  !!binary c3RkaW8=: a\n",
    "name: a # note\u2028mcp: {stdio: a}\n",
    "name: a # note\rmcp: {stdio: a}\n",
    "name: a\n---\nmcp: {stdio: a}\n",
  ])("cannot hide in YAML that LocalAI might read otherwise: %j", async (body) => {
    const { call, localai } = await admin({ LOCALAI_MCP_CONFIRM: "off" });
    expect((await call(...raw("/models/import", body))).error).toContain("plain YAML");
    expect((await call(...raw("/models/apply", { config_file: body }))).error).toContain("plain YAML");
    expect(localai.seen).toEqual([]);
  });

  test.each([
    ["update_model_config", { name: "chat", body: { mcp: { stdio: "", remote: "mcpServers: {}" } } }],
    ["update_model_config", { name: "chat", body: { description: "Knows stdio: see config.yaml" } }],
    ["run_agent_task", { name: "mail", parameters: { body: "Re: plans: none", filename: "a.yaml" } }],
  ])("is not seen in %s %j", async (name, input) => {
    const { call, writes } = await admin({ LOCALAI_MCP_CONFIRM: "off" });
    await call(name, input);
    expect(writes()).toHaveLength(1);
  });
});

describe("a mask", () => {
  test("is never written back", async () => {
    const { call, localai, writes } = await admin({ LOCALAI_MCP_CONFIRM: "off" });
    localai.routes["GET /api/models/config-json/chat"] = {
      mcp: { remote: "mcpServers: {a: {token: t0ps3cret}}" },
    };
    const { data: body } = await call("get_model_config", { name: "chat" });
    const settings = { method: "POST", path: "/api/settings" };
    for (const [name, input] of [
      ["update_model_config", { name: "chat", body }],
      ["import_model_uri", { uri: `https://${encodeURIComponent(MASK)}@hub.test/a.gguf` }],
      ["raw_request", { ...settings, body: { api_keys: [MASK] } }],
      ["raw_request", { ...settings, body: '{"api_keys":["\\u005bhidden secret]"]}' }],
    ]) {
      expect((await call(name, input)).error).toContain("would destroy that value");
    }
    expect(writes()).toEqual([]);
  });

  test("does not replace the secret that an update keeps", async () => {
    const { call, localai } = await admin();
    const webhooks = [{ url: "https://hooks.test/t0ps3cret", headers: { "X-Key": "t0ps3cret" } }];
    localai.routes["GET /api/agent/tasks/t"] = { name: "a", model: "chat", prompt: "p", webhooks };
    await call("update_agent_task", { id: "t", name: "b" });
    expect(localai.seen.at(-1)?.json).toMatchObject({ name: "b", webhooks });
  });

  test("covers a job's progress too", async () => {
    const { call, localai } = await admin();
    localai.routes["POST /models/apply"] = { uuid: "j" };
    localai.routes["GET /models/jobs/j"] = { ...DONE, message: "from https://me:t0ps3cret@hub.test/a" };
    const messages = [];
    await call(
      "install_model",
      { id: "a", confirm: true },
      { onprogress: ({ message }) => messages.push(message) },
    );
    expect(messages).toEqual([`from https://${MASK}@hub.test/a`]);
  });
});
