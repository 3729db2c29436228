import { expect, test } from "vitest";
import { changesAmong, modelsFolder } from "./support/models-folder.js";
import { session } from "./support/session.js";
import { reply } from "./support/stand-in.js";

/** The tools of `local-ai mcp-server` v4.9.0. */
const OFFICIAL =
  `gallery_search list_installed_models system_info get_model_config list_galleries list_aliases
  get_job_status list_backends list_known_backends vram_estimate list_nodes list_scheduling get_scheduling
  get_branding list_voice_profiles get_usage_stats get_pii_events get_middleware_status get_router_decisions
  get_router_corpus_stats install_model import_model_uri delete_model edit_model_config reload_models load_model
  install_backend upgrade_backend toggle_model_state toggle_model_pinned set_alias set_branding seed_router_corpus
  clear_router_corpus create_voice_profile delete_voice_profile set_node_vram_budget set_scheduling
  delete_scheduling`.split(/\s+/);

const CONFIGS = {
  "chat.yaml": "name: chat\n",
  "coder.yaml": "name: coder\n",
  "old.yaml": "name: old\nalias: chat\n",
};
const ROUTES = {
  "GET /api/aliases": [{ name: "old", target: "chat" }],
  "GET /api/nodes": [{ id: "n1", name: "worker" }],
  "GET /backends": [{ Name: "whisper" }],
  "GET /backends/available": [{ name: "piper" }],
  "GET /api/nodes/scheduling": [{ model_name: "chat" }],
  "GET /api/middleware/status": { router: { models: [{ name: "smart" }] } },
};
const writes = ({ seen }) => changesAmong(seen).map(({ path, json }) => [path, json]);

async function admin(more = {}) {
  const { files, routes } = modelsFolder(CONFIGS, [{ name: "a" }]);
  return { files, ...(await session({ ...routes, ...ROUTES, ...more })) };
}

test("each of the 39 official names is found first, can be exposed, and can be called", async () => {
  const { call } = await session();
  const exposed = await session({}, { env: { LOCALAI_MCP_EXPOSED_TOOLS: OFFICIAL.join() } });
  const listed = (await exposed.client.listTools()).tools.map(({ name }) => name);
  expect(new Set(OFFICIAL).size).toBe(39);
  expect(listed).toHaveLength(39 + 5);
  for (const query of OFFICIAL) {
    const [{ name, aliases = [] }] = (await call("search_additional_tools", { query })).matches;
    expect([name, ...aliases]).toContain(query);
    expect(listed).toContain(name);
    expect((await call(query, { no_such_field: 1 })).error).toContain(`Wrong arguments for ${name}`);
  }
});

test("the admin group lists the administration tools, and none that generates", async () => {
  const { client } = await session({}, { env: { LOCALAI_MCP_EXPOSED_TOOLS: "admin" } });
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(["install_model", "list_downloads", "get_resources", "set_alias"]),
  );
  expect(names.filter((name) => /^(chat|generate_)/.test(name))).toEqual([]);
});

test.each([
  ["delete_model", { name: "caht" }, "chat"],
  ["load_model", { model: "caht" }, "chat"],
  ["edit_model_config", { name: "caht", body: { threads: 1 } }, "chat"],
  ["toggle_model_state", { name: "caht", action: "disable" }, "chat"],
  ["toggle_model_state", { name: "chat", action: "off" }, "disable"],
  ["toggle_model_pinned", { name: "chat", action: "hold" }, "unpin"],
  ["upgrade_backend", { name: "wisper" }, "whisper"],
  ["set_node_vram_budget", { id: "n2", value: "80%" }, "n1"],
  ["set_scheduling", { model_name: "caht", min_replicas: 1 }, "chat"],
  ["delete_scheduling", { model_name: "coder" }, "chat"],
  ["clear_router_corpus", { name: "chat" }, "smart"],
  ["set_alias", { name: "new", target: "codr" }, "coder"],
  ["set_alias", { name: "new", target: "old" }, "not an alias"],
  ["set_alias", { name: "coder", target: "chat" }, "existing installed model"],
])("%s %j changes nothing and says %j", async (name, input, advice) => {
  const { call, localai } = await admin();
  const { ok, error, validation_errors = [] } = await call(name, { ...input, confirm: true });
  expect(ok).toBe(false);
  expect([error, ...validation_errors].join()).toContain(advice);
  expect(writes(localai)).toEqual([]);
});

test("set_alias creates a new alias, and repoints an old one", async () => {
  const { call, files } = await admin();
  await call("set_alias", { name: "gpt-4", target: "chat", confirm: true });
  await call("set_alias", { name: "old", target: "coder", confirm: true });
  expect(Object.fromEntries(files)).toEqual({
    ...CONFIGS,
    "gpt-4.yaml": 'name: "gpt-4"\nalias: "chat"\n',
    "old.yaml": 'name: old\nalias: "coder"\n',
  });
});

test("an ambiguous import gives the candidates, and goes through once one is picked", async () => {
  const ambiguous = reply(400, {
    error: "ambiguous import",
    modality: "tts",
    candidates: ["piper", "kokoro"],
  });
  const { call } = await session({
    "GET /backends/known": [{ name: "piper" }, { name: "kokoro" }],
    "POST /models/import-uri": (request, response) =>
      request.json.preferences?.backend === "piper" ? { uuid: "j" } : ambiguous(request, response),
    "GET /models/jobs/j": { processed: true, message: "completed" },
  });
  const input = { uri: "huggingface://owner/voice", confirm: true };
  expect(await call("import_model_uri", input)).toMatchObject({
    ok: false,
    details: { candidates: ["piper", "kokoro"] },
  });
  expect(await call("import_model_uri", { ...input, preferences: { backend: "piper" } })).toMatchObject({
    ok: true,
    state: "completed",
  });
});

test("an empty value clears a VRAM budget and a tagline", async () => {
  const { call, localai } = await admin({ "PUT /*": {}, "POST /api/settings": {} });
  await call("set_node_vram_budget", { id: "n1", value: "" });
  await call("set_branding", { instance_tagline: "" });
  expect(writes(localai)).toEqual([
    ["/api/nodes/n1/vram-budget", { value: "" }],
    ["/api/settings", { instance_tagline: "" }],
  ]);
});

test("list_downloads leaves out finished jobs and deletions", async () => {
  const { call } = await session({
    "GET /models/jobs": {
      a: { processed: true, progress: 100 },
      b: { processed: false, progress: 2.1875, file_name: "/models/big.gguf.partial" },
      c: { processed: false, deletion: true },
    },
  });
  const { total, data } = await call("list_downloads");
  expect([total, data]).toEqual([1, [{ job_id: "b", name: "big.gguf", progress: 2 }]]);
});

test.each([
  ["get_job_status", { job_id: "j" }, { path: "/models/jobs/j" }],
  ["vram_estimate", { model_name: "chat", gpu_layers: -1 }, { json: { model: "chat", gpu_layers: -1 } }],
  [
    "install_model",
    { model_name: "a", overrides: { f16: true } },
    { json: { id: "a", overrides: { f16: true } } },
  ],
  ["install_backend", { backend_name: "piper" }, { json: { id: "piper" } }],
  [
    "import_model_uri",
    { uri: "a/b", backend_preference: "piper" },
    { json: { preferences: { backend: "piper" } } },
  ],
  [
    "edit_model_config",
    { name: "chat", patch: { threads: 1 } },
    { path: "/models/edit/chat", bytes: Buffer.from("name: chat\nthreads: 1\n") },
  ],
  ["get_router_corpus_stats", { router: "smart" }, { path: "/api/router/smart/corpus/stats" }],
  ["set_node_vram_budget", { node_id: "n1", budget: "80%" }, { json: { value: "80%" } }],
])("%s takes its official arguments", async (name, input, sent) => {
  const { call, localai } = await admin({ "GET /backends/known": [{ name: "piper" }] });
  await call(name, { ...input, confirm: true });
  const isProbe = ({ path }) => path === "/v1/rerank";
  const request = localai.seen.find((one) => (one.json && !isProbe(one)) || one.path === sent.path);
  expect(request).toMatchObject(sent);
});
