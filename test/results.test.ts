import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Holdings } from "../runtime/files/holdings.js";
import { fitToContext } from "../runtime/pipeline/fit.js";
import { pageList } from "../runtime/pipeline/lists.js";
import { png, wav } from "./support/samples.js";
import { scratchFolder, session, textOf } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";
import { countTokens } from "./support/tokens.js";

const messages = [{ role: "user", content: "hi" }];
const times = (length: number, make) => Array.from({ length }, (_, index) => make(index));
const floats = (length: number) => times(length, (index) => Math.fround(Math.sin(index + 1)));

const GALLERY = times(1707, (index) => ({
  name: `${["llama", "qwen3", "whisper"][index % 3]}-${index}b-instruct`,
  description: `A model ${index % 100 === 0 ? "distilled from qwen3 for coding" : "of some merit"}.\n\n${"It has a long story. ".repeat(40)}`,
  tags: [index % 3 === 2 ? "stt" : "llm", "gguf"],
  gallery: { name: index < 7 ? "private" : "localai", url: "https://gallery.example/index.yaml" },
  files: [{ filename: `${index}.gguf`, sha256: "f".repeat(64) }],
  installed: index === 4 || undefined,
}));

async function measured(routes, tool: string, input = {}) {
  const started = await session(routes);
  const text = textOf(await started.result(tool, input));
  return { ...started, outcome: JSON.parse(text), tokens: countTokens(text) };
}

describe("the gallery", () => {
  const list = (input) => measured({ "GET /models/available": GALLERY }, "list_installable_models", input);
  const names = async (input) => (await list(input)).outcome.data.map(({ name }) => name);

  test("costs at most 2,000 tokens, and gives the total and the way on", async () => {
    const { outcome, tokens } = await list({});
    expect(tokens).toBeLessThanOrEqual(2000);
    expect(outcome).toMatchObject({
      total: 1707,
      next_offset: outcome.data.length,
      note: expect.stringContaining("offset"),
    });
    expect(outcome.data[0]).toEqual({
      name: "llama-0b-instruct",
      gallery: "private",
      description: expect.stringMatching(/^A model distilled.*…$/),
    });
  });

  test("ranks by name before description, and needs every word that it can", async () => {
    expect((await names({ query: "QWEN3" })).every((name) => name.startsWith("qwen3"))).toBe(true);
    expect(await names({ query: "whisper coding", limit: 2 })).toEqual([
      "whisper-200b-instruct",
      "whisper-500b-instruct",
    ]);
    expect((await names({ query: "qwen3-1b-instruct" }))[0]).toBe("qwen3-1b-instruct");
    expect((await list({ query: "zebra" })).outcome).toMatchObject({ total: 0, data: [] });
  });

  test("filters, and names the values that exist when none fits", async () => {
    expect(await names({ tag: "STT", gallery: "private" })).toEqual([
      "whisper-2b-instruct",
      "whisper-5b-instruct",
    ]);
    expect(await names({ installed: true })).toEqual(["qwen3-4b-instruct"]);
    expect((await list({ installed: false })).outcome.total).toBe(1706);
    expect((await list({ tag: "sst" })).outcome.note).toContain("stt");
  });

  test("gives whole rows when asked", async () => {
    expect((await list({ full: true, limit: 1, offset: 5 })).outcome.data).toEqual([GALLERY[5]]);
  });
});

test("following next_offset gives every row once, in order, whatever the sizes", () => {
  const check = (lengths, limit) => {
    const rows = lengths.map((length, id) => ({ id, text: "x".repeat(length) }));
    const collected = [];
    for (let offset = 0; offset !== undefined; ) {
      const page = pageList(rows, { pageSize: 7 }, { offset, limit });
      expect(page.total).toBe(rows.length);
      collected.push(...page.data);
      offset = page.next_offset;
    }
    expect(collected).toEqual(rows);
  };
  fc.assert(
    fc.property(
      fc.array(fc.nat(9000), { maxLength: 40 }),
      fc.option(fc.integer({ min: 1, max: 50 }), { nil: undefined }),
      check,
    ),
  );
});

test("5 s of speech costs at most 200 tokens of text", async () => {
  const { tokens, outcome } = await measured(
    { "POST /*": reply(200, wav(5, 22_050), "audio/wav") },
    "text_to_speech",
    { input: "hi" },
  );
  expect(tokens).toBeLessThanOrEqual(200);
  expect(readFileSync(outcome.saved_path).equals(wav(5, 22_050))).toBe(true);
});

test("an embedding costs at most 300 tokens, is saved whole, and feeds a vector store", async () => {
  const embedding = floats(768);
  const routes = {
    "POST /v1/embeddings": { object: "list", data: [{ index: 0, embedding }] },
    "POST /stores/*": {},
  };
  const { outcome, tokens, call, localai } = await measured(routes, "embed", { input: "hi" });
  expect(tokens).toBeLessThanOrEqual(300);
  expect(outcome.data.data[0].embedding).toEqual({ length: 768, first: embedding.slice(0, 4) });
  expect(JSON.parse(readFileSync(outcome.saved_path, "utf8")).data.data[0].embedding).toEqual(embedding);
  await call("store_vectors", { keys: outcome.saved_path, values: ["hi"] });
  await call("find_similar_vectors", { key: outcome.result_id, topk: 1 });
  expect(localai.seen.slice(1).map(({ json }) => json)).toEqual([
    { keys: [embedding] },
    { keys: [embedding], values: ["hi"] },
    { key: embedding, topk: 1 },
  ]);
});

test.each([
  [
    "get_metrics",
    {},
    reply(
      200,
      times(
        5000,
        (n) => `# HELP\napi_call_bucket{otel_scope_name="x",le="${n}"} 1\napi_call_count{path="/${n}"} 2`,
      ).join("\n"),
      "text/plain",
    ),
  ],
  [
    "get_backend_logs",
    { model_id: "m" },
    times(5000, (n) => ({
      timestamp: "2027-01-02T06:44:00.974185011Z",
      stream: "stderr",
      text: `loading tensor ${n} of many`,
    })),
  ],
  ["list_available_backends", {}, GALLERY],
  [
    "list_model_jobs",
    {},
    Object.fromEntries(
      times(900, (n) => [`job-${n}`, { processed: true, message: "completed", progress: 100 }]),
    ),
  ],
  [
    "list_model_config_fields",
    { section: "all" },
    {
      fields: times(400, (n) => ({
        path: `field_${n}`,
        description: "Sets a thing. ".repeat(9),
        options: GALLERY[0],
      })),
    },
  ],
  [
    "list_request_traces",
    {},
    reply(
      200,
      times(20, (id) => ({ id, request: { method: "POST", path: "/x", body: "A".repeat(999) } })),
      "application/json",
      { "x-total-count": 800 },
    ),
  ],
])("a large %s costs at most 2,000 tokens and says how to read on", async (tool, input, answer) => {
  const { outcome, tokens } = await measured({ "GET /*": answer }, tool, input);
  expect(tokens).toBeLessThanOrEqual(2000);
  expect(outcome.total).toBeGreaterThanOrEqual(400);
  expect(outcome.next_offset).toBeGreaterThan(5);
});

test("metrics lead with totals, and logs with the newest line", async () => {
  const text = 'a_bucket{le="1"} 1\ngo_threads 8\n# TYPE a\na_count{otel_scope_name="x",path="/"} 2\n';
  const { call } = await session({
    "GET /metrics": reply(200, text, "text/plain"),
    "GET /api/*": [{ text: "old" }, { text: "\u001b[31mnew" }],
  });
  expect((await call("get_metrics")).data).toEqual([
    'a_count{path="/"} 2',
    "go_threads 8",
    'a_bucket{le="1"} 1',
  ]);
  expect((await call("get_backend_logs", { model_id: "m" })).data).toEqual([
    { text: "new" },
    { text: "old" },
  ]);
});

test("a thousand embeddings cost at most 400 tokens, with no advice to read them", async () => {
  const data = times(1000, (index) => ({ index, embedding: floats(32) }));
  const { outcome, tokens, call, localai } = await measured({ "POST /*": { data } }, "embed", {
    input: "hi",
  });
  expect(tokens).toBeLessThanOrEqual(400);
  expect(outcome.note).toMatch(/The numbers are at saved_path\.$/);
  expect(JSON.parse(readFileSync(outcome.saved_path, "utf8")).data).toEqual({ data });
  const values = times(1000, String);
  await call("store_vectors", { keys: outcome.result_id, values });
  expect(localai.seen.at(-1)?.json).toEqual({ keys: data.map(({ embedding }) => embedding), values });
});

test("a depth map is previewed and saved whole", async () => {
  const depth = floats(512 * 512);
  const { outcome, tokens } = await measured(
    { "POST /*": { width: 512, height: 512, depth } },
    "estimate_depth",
    { image: png().toString("base64") },
  );
  expect(tokens).toBeLessThanOrEqual(300);
  expect(JSON.parse(readFileSync(outcome.saved_path, "utf8")).data.depth).toHaveLength(depth.length);
});

describe("any other long answer", () => {
  const content = '"Grüß" 👋 \\ 日本語\n'.repeat(4000);
  const LONG = { "POST /*": { choices: [{ message: { content } }] } };

  test("fills its first page, and later pages give the rest of the text as text", async () => {
    const { outcome, call } = await measured(LONG, "chat", { messages });
    expect(JSON.stringify(outcome).length).toBeGreaterThan(23_000);
    let text = outcome.data.choices[0].message.content.slice(0, -1);
    let last = outcome;
    while (last.note) {
      expect(JSON.stringify(last).length).toBeLessThanOrEqual(24_000);
      last = await call("get_result", JSON.parse(/\{.*\}/.exec(last.note)[0]));
      expect(last.at).toBe("data.choices.0.message.content");
      text += last.text;
    }
    expect(text).toBe(content);
    const { result_id } = outcome;
    expect((await call("get_result", { result_id })).next_page).toBe(3);
    expect((await call("get_result", { id: result_id, page: 99 })).error).toBe("The last page is 4.");
  });

  test("is also read as JSON text, by id and offset", async () => {
    const { outcome, call } = await measured(LONG, "chat", { messages });
    expect(content.startsWith(outcome.data.choices[0].message.content.slice(0, -1))).toBe(true);
    let whole = "";
    for (let offset = 0; offset !== undefined; ) {
      const page = await call("get_result", { id: outcome.result_id, offset });
      expect(JSON.stringify(page).length).toBeLessThan(24_000);
      whole += page.text;
      offset = page.next_offset;
    }
    expect(JSON.parse(whole).data.choices[0].message.content).toBe(content);
  });

  test("keeps a transcript's text whole, and pages its segments as rows", async () => {
    const text = "word ".repeat(2000);
    const segments = times(900, (id) => ({ id, start: id, end: id + 1, text: "a few words" }));
    const { outcome, call } = await measured({ "POST /*": { segments, text } }, "transcribe_audio", {
      file: "base64:AAAA",
    });
    const from = outcome.data.segments.length - 1;
    expect(outcome.data).toEqual({ text, segments: [...segments.slice(0, from), `… ${900 - from} more`] });
    const page = await call("get_result", { result_id: outcome.result_id, page: 2 });
    expect(page).toMatchObject({
      at: "data.segments",
      from,
      data: segments.slice(from, from + page.data.length),
    });
    expect(JSON.stringify(page).length).toBeGreaterThan(23_000);
  });

  test("leaves saved_path and uri to a file of the outcome's own", async () => {
    const settings = { outputDir: scratchFolder() };
    const own = {
      ok: true,
      saved_path: "/a.png",
      uri: "localai-mcp://output/a.png",
      data: { depth: floats(99) },
    };
    const fitted = await fitToContext(own, true, { settings, holdings: new Holdings() });
    expect(fitted).toMatchObject({
      ...own,
      data: { depth: { length: 99 } },
      note: "The numbers are at data_path.",
    });
    expect(JSON.parse(readFileSync(fitted.data_path, "utf8"))).toEqual(own);
  });

  test("of a slow call stays for as long as one of its files does", async () => {
    const { call, outputDir, root } = await session(LONG);
    mkdirSync(join(outputDir, "results"), { recursive: true });
    for (const file of [join(root, "talk.srt"), join(outputDir, "b.png")]) writeFileSync(file, "x");
    const stored = [
      { saved_path: join(root, "talk.srt") },
      { saved_path: "/moved/a.png", more_files: [{ uri: "localai-mcp://output/b.png" }] },
      { saved_path: join(root, "deleted.srt") },
      { text: "no file" },
    ];
    const files = stored.map((outcome, index) => {
      const file = join(outputDir, "results", `call-${String(index).repeat(24)}.json`);
      writeFileSync(file, JSON.stringify(outcome));
      utimesSync(file, 0, Date.now() / 1000 - 8 * 86_400);
      return file;
    });
    await call("chat", { messages });
    await vi.waitFor(() => expect(files.map(existsSync)).toEqual([true, true, false, false]));
  });

  test("expires after a week, while media and the user's own files stay", async () => {
    const { call, outputDir } = await session(LONG);
    mkdirSync(join(outputDir, "results"), { recursive: true });
    const files = [`results/data-${"a".repeat(24)}.json`, "results/mine.json", "old.png"].map((name) =>
      join(outputDir, name),
    );
    for (const file of files) {
      writeFileSync(file, "{}");
      utimesSync(file, 0, Date.now() / 1000 - 8 * 86_400);
    }
    await call("chat", { messages });
    await vi.waitFor(() => expect(files.map(existsSync)).toEqual([false, true, true]));
    expect((await call("get_result", { id: `data-${"a".repeat(24)}` })).error).toContain("kept 7 days");
    expect((await call("get_result", { id: "../mine" })).error).toContain("There is no result");
  });
});

describe("errors", () => {
  test.each([
    ["A", { error: { code: 400, message: "it broke", type: "" } }],
    ["B", { error: "it broke" }],
    ["C", { success: false, error: "it broke" }],
    ["D", { error: { type: "invalid_request", message: "it broke" } }],
    ["E", { type: "error", error: { type: "api_error", message: "it broke" } }],
    ["F", { loaded: false, message: "it broke" }],
    ["a bare string", "it broke"],
  ])("of shape %s become one shape, in LocalAI's words", async (_shape, body) => {
    const answer = await (await session({ "GET /*": reply(400, body) })).result("get_system_info");
    expect(answer.isError).toBe(true);
    expect(JSON.parse(textOf(answer))).toEqual({
      ok: false,
      status_code: 400,
      elapsed_ms: expect.any(Number),
      error: "LocalAI answered 400: it broke.",
      next: expect.stringContaining("quote this to the user"),
    });
  });

  test.each([
    ["get_system_info", {}, reply(401, ""), "Set LOCALAI_API_KEY"],
    [
      "tokenize",
      { model: "m", content: "a" },
      reply(413, { error: { message: "Request Entity Too Large" } }),
      "LOCALAI_UPLOAD_LIMIT",
    ],
    ["list_model_galleries", {}, undefined, "with LOCALAI_DISABLE_GALLERY_ENDPOINT"],
    ["list_cluster_models", {}, undefined, "without LOCALAI_DISTRIBUTED"],
    [
      "get_model_job",
      { uuid: "x" },
      reply(500, { error: { message: "could not find any status for ID" } }),
      "There is no job with that id",
    ],
    [
      "get_system_info",
      {},
      reply(301, "", "text/plain", { location: "https://elsewhere.example/" }),
      "Set LOCALAI_BASE_URL to the final address",
    ],
  ])("give a next step: %s", async (tool, input, handler, step) => {
    const routes = { "GET /v1/models": models("m"), "GET /*": handler, "POST /*": handler };
    const { call } = await session(handler ? routes : {});
    expect((await call(tool, input)).error).toContain(step);
  });

  test("an unknown model gets the nearest installed ones, and a known one does not", async () => {
    const routes = {
      "POST /*": reply(404, { error: { message: "model not found" } }),
      "GET /v1/models": models("whisper-1", "qwen3-4b"),
    };
    const { call, localai } = await session(routes);
    expect((await call("chat", { model: "qwen", messages })).error).toMatch(
      /^There is no installed model "qwen". Closest: qwen3-4b.*Nothing was sent/,
    );
    expect(localai.requests()).toEqual(["GET /v1/models"]);
    const { error } = await call("chat", { model: "qwen3-4b", messages });
    expect(error).toContain("model not found");
    expect(error).not.toContain("Closest");
  });

  test("what LocalAI sends beside its message is kept", async () => {
    const { call } = await session({
      "POST /*": reply(400, { error: "ambiguous import", candidates: ["piper", "kokoro"] }),
    });
    expect((await call("import_model_uri", { uri: "hf://a/b", confirm: true })).details).toEqual({
      candidates: ["piper", "kokoro"],
    });
  });
});

test("update_agent_task keeps what it was not given, secrets included, and asks before it clears a field", async () => {
  const task = {
    id: "t",
    name: "n",
    model: "m",
    prompt: "old",
    enabled: true,
    cron: "* * * * *",
    webhooks: [{ url: "https://hook.example/s3cret", headers: { a: "b" } }],
  };
  const { call, localai } = await session({ "GET /api/agent/tasks/t": task, "PUT /*": {} });
  const edit = { id: "t", request: { prompt: "new", cron: "", name: "" } };
  expect((await call("update_agent_task", edit)).error).toContain("would erase the stored cron");
  await call("update_agent_task", { ...edit, confirm: true });
  expect(localai.seen.at(-1)?.json).toEqual({ ...task, prompt: "new", cron: "" });
  await call("update_agent_task", { id: "absent", request: { prompt: "new" } });
  expect(localai.requests().at(-1)).toBe("GET /api/agent/tasks/absent");
});

test("two edits of a task at once both last, whatever its stored schedule", async () => {
  let task = { id: "t", prompt: "old", cron: "not a schedule" };
  const store = ({ json }) => {
    task = json;
    return {};
  };
  const { call } = await session({ "GET /*": () => task, "PUT /*": store });
  await Promise.all(
    [{ prompt: "new" }, { enabled: false }].map((request) => call("update_agent_task", { id: "t", request })),
  );
  expect(task).toEqual({ id: "t", prompt: "new", cron: "not a schedule", enabled: false });
});
