import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { readSettings } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { keep } from "../features/configs/kept.js";
import { MODEL_JOBS } from "../runtime/core/operation.js";
import { MASK } from "../runtime/policy/secret-text.js";
import { dataUri, glb, png, wav } from "./support/samples.js";
import { CLI, isolated, textOf } from "./support/session.js";
import { models, reply, standIn } from "./support/stand-in.js";

const tools = catalogFor(readSettings({})).all;
const operations = tools.filter((tool) => "path" in tool);

/** Written out, so that a wrong effect in the catalog fails here instead of agreeing with itself. */
const READS_OR_GENERATES = new RegExp(
  `^(GET .*|POST (/v1)?/(${`chat/completions completions edits messages responses embeddings rerank moderations
    (de)?tokenize api/pii/(analyze|redact) images/.* video 3d/.* detection depth audio/.* tts text-to-speech/.*
    (face|voice)/(analyze|verify|embed|identify) sound-generation vad api/models/vram-estimate
    api/router/decide stores/(get|find) api/agents/collections/x/search`.replaceAll(/\s+/g, "|")}))$`,
);
/** Besides generated output, these answers are the user's own text or public documents, and are not masked. */
const UNMASKED = `chat_with_mcp_tools get_response get_stored_vectors find_similar_vectors search_collection
  get_instruction_guide get_swagger`.split(/\s+/);

const API_KEY = "planted-api-key";
const LINE = `fetching https://me:planted-1@hub.test/a?token=planted-2 as ${API_KEY} with HF_TOKEN=planted-3`;
const SECRETS = {
  message: LINE,
  text: LINE,
  description: LINE,
  url: "https://planted-4@hub.test/index.yaml",
  api_keys: ["planted-5"],
  p2p_token: "planted-6",
  mcp: {
    remote: "mcpServers:\n  a:\n    token: planted-7\n",
    stdio: '{"mcpServers":{"b":{"command":"run","args":["planted-8"],"env":{"ANY":"planted-9"}}}}',
  },
  webhooks: [{ url: "https://hooks.test/planted-10", headers: { "X-Any": "planted-11" } }],
  request: { body: Buffer.from('{"password":"planted-12"}').toString("base64") },
};
/** One answer that names everything "x" and ends every job, so that any call gets as far as it can. */
const ANSWER = {
  ...Object.fromEntries(["id", "uuid", "job_id", "name", "Name", "model_name"].map((key) => [key, "x"])),
  processed: true,
  status: "completed",
  router: { models: [{ name: "x" }] },
  collections: ["x"],
  loaded_models: [{ id: "x" }],
  ...SECRETS,
};
/** Every model has the same weights, so a deletion must guard them. The comment keeps LocalAI from rewriting it. */
const CONFIG = { ...SECRETS, name: "x", parameters: { model: "x.gguf" } };
const CONFIG_TEXT = `# Mine\n${stringify({ ...CONFIG, disabled: true })}`;

const FILES = {
  image: dataUri("image/png", png()),
  audio: dataUri("audio/wav", wav(0.1)),
  mesh: dataUri("model/gltf-binary", glb()),
  any: "data:text/plain,x",
};
const SPECIAL = {
  cancel_download: { job_id: "running" },
  pause_download: { job_id: "running" },
  install_model: { request: { id: "x", name: "new" } },
  create_model_config: { request: { name: "new" } },
  create_collection: { request: { name: "new" } },
  update_model_config: { name: "x", body: { threads: 1 } },
  detect_speech_segments: { request: { model: "x", audio: FILES.audio } },
  inpaint_image: { model: "x", prompt: "x", image: FILES.image, mask: FILES.image },
  install_backend: { request: { id: "new" } },
  set_alias: { name: "new", target: "x" },
  raw_request: { method: "POST", path: "/models/reload" },
  execute_additional_tool: { tool_name: "delete_model", arguments: '{"name":"x","confirm":true}' },
  stream_audio_transform: { session: { model: "x" }, frames_base64: ["AAAAAA=="] },
};

/** What these tools send in place of a route of their own, and every inner step that changes something. */
const WRITE = "POST /models/edit/x";
const CREATE = ["POST /models/import", "POST /models/edit/localai-mcp-{scratch}"];
const REMOVE = "POST /models/delete/.localai-mcp-{hidden}";
const STEPS = {
  create_model_config: CREATE,
  delete_model: ["POST /models/import", WRITE, REMOVE, "POST /models/delete/.localai-mcp-spares-{file}"],
  restore_model_config: [WRITE],
  set_alias: CREATE,
  set_model_enabled_state: [WRITE],
  set_model_pin_state: [WRITE, ...CREATE, "PUT /models/toggle-pinned/localai-mcp-{scratch}/pin", REMOVE],
  update_model_config: [WRITE],
  upgrade_backend: ["POST /backends/apply"],
};

/** The least that a tool accepts at this place in its arguments. */
function sample(tool, schema = tool.inputSchema, path = "") {
  const [kind, form] = tool.files?.[path] ?? [];
  if (kind) return { vector: [1], vectors: [[1]] }[form] ?? FILES[kind];
  const { type, enum: choices, minimum = 1, items, properties = {}, ...rest } = schema.anyOf?.[0] ?? schema;
  if (choices) return choices[0];
  if (type === "array") return [sample(tool, items, path)];
  if (type !== "object") return { integer: minimum, number: minimum, boolean: true }[type] ?? "x";
  const extra =
    path === tool.wrapper ? (tool.needsOneOf ?? (rest.minProperties && Object.keys(properties))) : [];
  const names = [...(rest.required ?? []), ...(extra?.slice(0, 1) ?? []), ...(path ? [] : [tool.wrapper])];
  const fields = names.filter((name) => properties[name]);
  return Object.fromEntries(
    fields.map((name) => [name, sample(tool, properties[name], path ? `${path}.${name}` : name)]),
  );
}

/** Calls every tool once over stdio, and gives what each call returned and sent. */
async function sweep(route: string, answer: object, { env = {}, confirm = true } = {}) {
  const everywhere = ["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => [`${method} /*`, answer]);
  const localai = await standIn(
    {
      "GET /v1/models": { ...SECRETS, ...models("x", ...MODEL_JOBS) },
      "GET /v1/models/capabilities": {
        ...SECRETS,
        data: MODEL_JOBS.map((id) => ({ id, capabilities: [id] })),
      },
      "GET /api/models/config-json/*": CONFIG,
      "GET /api/models/edit/*": { ...SECRETS, config: CONFIG_TEXT },
      "GET /models/available": [{ ...SECRETS, name: "x" }],
      "GET /models/jobs/running": { ...SECRETS, processed: false },
      // The guards that a deletion writes are then found, and removed.
      "POST /v1/rerank": (request, response) =>
        /^\.localai-mcp-/.test(request.json.model) ? reply(422, "")(request, response) : answer,
      "POST /stores/get": { keys: [[1]], values: ["x"] },
      "GET /api/aliases": [{ ...SECRETS, name: "other" }],
      "GET /api/backend-logs": ["x"],
      "GET /backends": [{ ...SECRETS, Name: "x" }],
      "GET /backends/available": [{ ...SECRETS, name: "x", gallery: { name: "g" } }],
      "GET /branding/asset/logo": reply(200, png(), "image/png"),
      "GET /api/agents": { ...SECRETS, agents: [] },
      ...Object.fromEntries(everywhere),
    },
    (socket) => socket.send(JSON.stringify({ line: LINE }), () => socket.close()),
  );
  const exposed = route === "direct" ? tools.map(({ name }) => name).join() : "none";
  const variables = {
    ...isolated(localai.url),
    LOCALAI_API_KEY: API_KEY,
    LOCALAI_MCP_EXPOSED_TOOLS: exposed,
  };
  // Gives restore_model_config something to put back, even where no other tool may change anything.
  const earlier = stringify({ ...CONFIG, threads: 2 });
  await keep("x", earlier, "update_model_config", { settings: readSettings(variables) });
  const wire = new StdioClientTransport({
    command: process.execPath,
    args: [CLI],
    env: { ...variables, ...env },
    stderr: "pipe",
  });
  let log = "";
  wire.stderr?.on("data", (chunk) => {
    log += chunk;
  });
  const client = new Client({ name: "test", version: "0" });
  await client.connect(wire);
  onTestFinished(() => client.close());

  const calls = [];
  for (const tool of tools) {
    const { name } = tool;
    const input = { ...(SPECIAL[name] ?? sample(tool)), confirm };
    const progress = [];
    const result = await client.callTool(
      route === "direct" || tool.listed === "always"
        ? { name, arguments: input }
        : {
            name: "execute_additional_tool",
            arguments: { tool_name: name, arguments: JSON.stringify(input) },
          },
      { onprogress: (update) => progress.push(update) },
    );
    const outcome = JSON.parse(textOf(result));
    const saved = outcome.saved_path ? readFileSync(outcome.saved_path, "latin1") : "";
    calls.push({
      tool,
      name,
      outcome,
      shown: JSON.stringify([result, progress, saved]),
      sent: localai.requests(),
    });
    localai.seen.length = 0;
  }
  await client.close();
  return { calls, log, root: variables.LOCALAI_MCP_FILE_ROOT };
}

const isSocket = ({ name }) => name.startsWith("stream_");
const namesOf = (calls) => calls.map(({ name }) => name);
const changes = ({ sent }) => sent.some((request) => !READS_OR_GENERATES.test(request));
const isChanging = ({ effect }) => effect !== "read" && effect !== "generate";
/** Whether a call stopped short of a request that it is for. Its look-ups alone do not count. */
const fallsShort = ({ tool, sent }) =>
  (STEPS[tool.name] ?? ("path" in tool && !isSocket(tool) ? [`${tool.method} ${tool.path}`] : [])).some(
    (route) =>
      !sent.some((request) => new RegExp(`^${route.replaceAll(/\{[\w-]+\}/g, "[^/-]+")}$`).test(request)),
  );
const leaks = ({ shown }) => shown.includes("planted");
const isUnmasked = ({ tool }) => tool.effect === "generate" || UNMASKED.includes(tool.name);

describe.each(["direct", "gateway"])("every tool, %s", { timeout: 120_000 }, (route) => {
  test("changes LocalAI exactly when its effect says so", async () => {
    const { calls } = await sweep(route, ANSWER);
    expect(namesOf(calls.filter(({ outcome }) => outcome.validation_errors))).toEqual([]);
    expect(namesOf(calls.filter(fallsShort))).toEqual([]);
    expect(namesOf(calls.filter(changes))).toEqual(
      namesOf(tools.filter(isChanging)).filter(
        // The one deletes only our own files, and the other is called directly with a listed tool.
        (name) => name !== "delete_outputs" && (route === "gateway" || name !== "execute_additional_tool"),
      ),
    );
  });

  test("only reads and generates when read-only", async () => {
    const { calls } = await sweep(route, ANSWER, { env: { LOCALAI_MCP_READ_ONLY: "true" } });
    expect(namesOf(calls.filter(changes))).toEqual([]);
    const stopped = calls.filter(fallsShort);
    expect(namesOf(stopped.filter(({ tool }) => !isChanging(tool)))).toEqual(["get_p2p_token"]);
    for (const { name, outcome, sent } of stopped) {
      expect(outcome.error, name).toContain("LOCALAI_MCP_READ_ONLY");
      expect(sent, name).toEqual([]);
    }
  });

  test("sends nothing that destroys, installs or reveals without confirm", async () => {
    const { calls } = await sweep(route, ANSWER, { confirm: false });
    const held = calls.filter(({ outcome }) => outcome.needs_confirmation);
    // The facts of a confirmation are looked up.
    expect(namesOf(held.filter(changes))).toEqual([]);
    expect(held.find(({ name }) => name === "get_p2p_token").sent).toEqual([]);
    expect(namesOf(held)).toEqual(
      expect.arrayContaining([
        ...namesOf(operations.filter(({ effect }) => effect === "destroy")),
        ...`install_model import_model_uri install_backend upgrade_backend update_model_config
          create_model_config restore_model_config set_alias get_p2p_token raw_request`.split(/\s+/),
      ]),
    );
  });

  test("sends nothing when denied", async () => {
    const { calls } = await sweep(route, ANSWER, { env: { LOCALAI_MCP_DENY_TOOLS: "*" } });
    expect(namesOf(calls.filter(({ tool, sent }) => tool.listed !== "always" && sent.length))).toEqual([]);
  });

  test("changes nothing when only the changing tools are denied, and so their look-ups are not", async () => {
    const denied = namesOf(tools.filter((tool) => isChanging(tool) && tool.listed !== "always"));
    const { calls } = await sweep(route, ANSWER, { env: { LOCALAI_MCP_DENY_TOOLS: denied.join() } });
    expect(namesOf(calls.filter(changes))).toEqual([]);
    for (const { name, outcome } of calls.filter(({ name }) => denied.includes(name)))
      expect(outcome.error, name).toContain("LOCALAI_MCP_DENY_TOOLS");
  });

  test.each([
    ["short", ANSWER],
    ["long, saved", { ...ANSWER, more: Array(60).fill(SECRETS) }],
  ])("hides the secrets in a %s answer, unless one was asked for", async (_kind, answer) => {
    const { calls, log } = await sweep(route, answer);
    expect(namesOf(calls.filter((call) => leaks(call) && !isUnmasked(call)))).toEqual(["get_p2p_token"]);
    expect(namesOf(calls.filter(({ shown }) => shown.includes(API_KEY)))).toEqual([]);
    expect(calls.filter(({ shown }) => shown.includes(MASK)).length).toBeGreaterThan(140);
    expect(log).not.toContain("planted");
  });

  test("hides the secrets in an error, in results, log and files alike", async () => {
    const failure = reply(500, { error: { message: LINE }, ...SECRETS, more: Array(60).fill(SECRETS) });
    const { calls, log, root } = await sweep(route, failure);
    expect(namesOf(calls.filter((call) => leaks(call) && !isSocket(call.tool)))).toEqual([]);
    // Earlier configs must be kept whole to be restored, so they lie in a folder that only its owner can open.
    const kept = join(root, "output", ".configs");
    expect(statSync(kept).mode & 0o777).toBe(0o700);
    const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isFile() && !entry.parentPath.startsWith(kept),
    );
    expect(files.length).toBeGreaterThan(140);
    const saved = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
    expect([log, ...saved].filter((text) => text.includes("planted"))).toEqual([]);
  });
});
