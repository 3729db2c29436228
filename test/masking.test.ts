import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { maskSecrets } from "../runtime/policy/masking.js";
import { MASK } from "../runtime/policy/secret-text.js";
import { session } from "./support/session.js";
import { models } from "./support/stand-in.js";

const base64 = (text: string) => Buffer.from(text).toString("base64");
const secret = fc.stringMatching(/^[A-Za-z0-9]{12,30}$/).map((tail) => `Z9${tail}`);
const secretName = fc.constantFrom(
  ..."token HF_TOKEN api_key apiKey x-api-key password client_secret OPENAI_KEY db_pass api_tokens auth licenseKey AWS_SECRET_ACCESS_KEY nats_jwt".split(
    " ",
  ),
);

const IN_TEXT = [
  (value) => `https://${value}@hub.test/index.yaml`,
  (value) => `postgres://me:p@${value}@db:5432/ai`,
  (value) => `postgres://me:a/b#${value}@db:5432/ai`,
  (value) => `Post "https://tools.test/${value}/mcp": EOF`,
  (value, name) => `${name}=['a', '${value}']`,
  (value) => `https://hub.test/a?x=1&key=${value}&y=2`,
  (value) => `https://s3.test/a?X-Amz-Signature=${value}`,
  (value) => `Authorization: Bearer ${value} was refused`,
  (value) => `sent Basic ${base64(value)}0 ${value.slice(0, 4)}`,
  (value) => `curl -u me:${value} https://hub.test`,
  (value) => `using sk-${value}${value}`,
  (value) => `using hf_${value.repeat(3)}`,
  (value, name) => `${name}=${value}`,
  (value, name) => `${name}: ${value} expired`,
  (value, name) => `${name}:${value}`,
  (value, name) => `{'${name}': 'a ${value}'}`,
  (value, name) => `run --${name} ${value} --port 1`,
  (value, name) => `got ${JSON.stringify(JSON.stringify({ [name]: value }))}`,
];
const IN_DATA = [
  (value, name) => ({ [name]: value }),
  (value) => ({ api_keys: [value], agent_pool_database_url: `host=db pass=${value}` }),
  (value, name) => ({ engine_args: { nested: { [name]: [value] } } }),
  (value, name) => ({ options: [`${name}:two words, ${value}`] }),
  (value, name) => ({ options: [`--${name}`, value] }),
  (value) => ({ remote: `mcpServers:\n  a:\n    url: https://tools.test/${value}/events\n` }),
  (value, name) => ({ webhooks: [{ payload_template: `{"${name}": "${value}", "r": {{.Result}}}` }] }),
  (value) => ({ headers: { "X-Anything": [value] } }),
  (value) => ({ webhooks: [{ url: `https://hooks.test/${value}` }] }),
  (value) => ({ stdio: JSON.stringify({ mcpServers: { a: { args: [value], env: { A: value } } } }) }),
  (value) => ({ stdio: `mcpServers:\r\n  a:\r\n    env:\r\n      A: >\r\n        ${value}\r\n` }),
  (value) => ({ remote: `{broken: [${value}` }),
  (value) => ({ config: `name: a # was token=${value}` }),
  (value, name) => ({ body: base64(`{"cut":"short","${name}":"${value}`) }),
];
const WRAPPERS = [
  (inner) => [inner],
  (inner) => ({ data: inner }),
  (inner) => ({ detail: JSON.stringify([inner]) }),
  (inner) => ({ config: stringify({ inner }) }),
  (inner) => ({ body: base64(JSON.stringify([inner])) }),
];
const words = fc.lorem({ maxCount: 3 });
const planted = fc
  .record({
    value: secret,
    name: secretName,
    place: fc.constantFrom(...IN_TEXT, ...IN_DATA),
    around: fc.tuple(words, words),
    wrappers: fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 4 }),
  })
  .map(({ value, name, place, around: [before, after], wrappers }) => {
    const core = place(value, name);
    const inner = typeof core === "string" ? `${before} ${core}\n${after}` : core;
    return { value, holder: wrappers.reduce((held, wrap) => wrap(held), inner) };
  });

test("a planted secret vanishes, however it is wrapped", () => {
  fc.assert(
    fc.property(planted, ({ value, holder }) => {
      const masked = JSON.stringify(maskSecrets(holder));
      expect(masked).toContain(MASK);
      expect(masked).not.toContain(value);
    }),
    { numRuns: 1500 },
  );
});

test("masking twice changes nothing more, and the original is left alone", () => {
  const pieces = fc.constantFrom(
    ..."token password key Bearer ://  : = @ ? & \" ' \\ \n a1b2c3d4e5f6 / # [ ] { < > -- . , mcp".split(" "),
    " ",
  );
  const awkward = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      fc.oneof(
        planted.map(({ holder }) => holder),
        fc.jsonValue(),
        awkward,
        awkward.map((text) => ({ options: [text], description: text, webhook_error: text, body: text })),
      ),
      (value) => {
        const before = JSON.stringify(value);
        const once = maskSecrets(value);
        expect(maskSecrets(once)).toEqual(once);
        expect(JSON.stringify(value)).toBe(before);
      },
    ),
    { numRuns: 3000 },
  );
});

const HARMLESS = [
  "print_info: EOS token        = 128009 '<|eot_id|>'",
  "print_info: FIM PRE token = 151659 '<|fim_prefix|>'",
  "eval time = 812.40 ms / 64 tokens (12.69 ms per token, 78.78 tokens per second)",
  "time to first token: 0.31s",
  "tokenizer.ggml.add_bos_token=true",
  "failed to refresh token: connection refused",
  "Basic instruction-following model. The secret: careful data curation.",
  "Bearer authentication is required",
  "KeyError: 'qwen3_moe', unexpected token: '}'",
  "Namespace(hf_token=None, start_token=BOS, max_num_batched_tokens=8192)",
  "huggingface://owner/repo/model-Q4_K_M.gguf@main",
  "oci://alpine@sha256:0a1b2c and local@tiny-chat",
  "hf_transfer_enabled_by_default and task-specific-fine-tuning-data",
  "{{ bos_token }}{% set image_token = '<image>' %}{% set pad_token = \"[PAD]\" %}{{ 'Bad token: ' + name }}",
  `api_key=\${OPENAI_API_KEY} or token={{.Token}}`,
  '{ "api_key": "", "token": null,\n  "max_tokens": 5 }',
  { usage: { prompt_tokens: 5, total_tokens: 15 }, tokens: [1, 2], time_to_first_token: 0.2 },
  { eos_token: "</s>", api_key_env: "OPENAI_API_KEY", p2p_token: "", api_keys: null, add_bos_token: true },
  { connectors: 9, entity_actions: { PASSWORD: "block", GITHUB_TOKEN: "mask" } },
  { headers: { "Content-Type": ["application/json"], "X-Correlation-Id": ["c6b57b66"] } },
  { remote: "mcpServers:\n  a:\n    url: http://tools.test/mcp # ours\n", body: "test" },
];

test("log lines, descriptions, templates and counts are unchanged", () => {
  for (const value of HARMLESS) expect(maskSecrets(value)).toEqual(value);
  const harmless = fc.oneof(fc.constantFrom(...HARMLESS), fc.lorem({ mode: "sentences" }), fc.double());
  fc.assert(
    fc.property(fc.array(harmless), fc.constantFrom(...WRAPPERS.slice(0, 3)), (values, wrap) => {
      expect(maskSecrets(wrap(values))).toEqual(wrap(values));
    }),
  );
});

test("only the secret goes", () => {
  expect(maskSecrets('GET https://me:pw@hub.test/a?token=abc&page=2 with {"password": "123456"}')).toBe(
    `GET https://${MASK}@hub.test/a?token=${MASK}&page=2 with {"password": "${MASK}"}`,
  );
});

// At these sizes, worse than linear would not end.
test.each([
  "token",
  'token="',
  "token: a b ",
  "://",
  "://a",
  "@",
  "--",
  "-a",
  "Bearer a",
  "sk-",
  "[",
  " ",
  "\\",
  "A",
  "key=",
  "a:",
  "a.",
  "a1",
  "/a",
  "?a=",
  "<a>",
  "eyJ",
  "data: ",
  "-----BEGIN PRIV",
])("300 kB of %j is got through", (piece) => {
  const text = piece.repeat(300_000 / piece.length);
  const texts = [text, `https://a:${text}`, `https://mcp.test/${text}`];
  const { after } = maskSecrets({
    texts,
    options: texts,
    webhook_error: texts,
    body: text,
    token: `<${text}`,
    [text]: 1,
    after: `${text}\n password=abc`,
  });
  expect(after.slice(-MASK.length)).toBe(MASK);
});

test("a server list that holds itself is hidden whole", () => {
  expect(maskSecrets({ remote: "&a [*a, *a]" })).toEqual({ remote: MASK });
});

test("any text is left alone where a prompt or a model's output sits", () => {
  const places = fc.constantFrom(
    (text) => ({ system_prompt: text, template: { chat: text }, stopwords: [text] }),
    (text) => ({ prompt: text, result: text, traces: [{ type: "reasoning", content: text }] }),
    (text) => ({ options: [`system_prompt:${text}`], engine_args: { chat_template: text } }),
    (text) => ({ config: stringify({ system_prompt: text }) }),
    (text) => ({ body: JSON.stringify({ messages: [{ content: text }] }) }),
    (text) => ({ body: JSON.stringify({ input: text }).slice(0, -3) }),
  );
  const likeSecrets = planted.map(({ holder }) =>
    typeof holder === "string" ? holder : JSON.stringify(holder),
  );
  fc.assert(
    fc.property(places, fc.oneof(likeSecrets, fc.string()), (place, text) => {
      expect(maskSecrets(place(text))).toEqual(place(text));
    }),
    { numRuns: 600 },
  );
});

test("a body that is cut at any point shows no part of its secret", () => {
  const body = JSON.stringify({ n: [1.5, true], api_key: 'Z9"Z9\u0001Z9', env: { A: "Z9Z9" }, input: "hi" });
  for (let length = 1; length < body.length; length++) {
    expect(maskSecrets({ body: base64(body.slice(0, length)) }).body).not.toContain("Z9");
  }
});

test("`messages` are prompts in a trace, but log lines when a socket sent them", () => {
  const messages = [{ text: "token=abc" }];
  expect(maskSecrets({ body: { messages }, data: { messages } })).toEqual({
    body: { messages },
    data: { messages: [{ text: `token=${MASK}` }] },
  });
});

test("a config as YAML keeps its layout and comments", () => {
  const config = (old, key, token) => `# Ours. Was api_key: ${old}
name:   chat
system_prompt: |
  # token = 1st
engine_args: { db_pass: ${key}, limit: .inf } # tuned
mcp:
  remote: |
    mcpServers:
      a:
        token: ${token}
threads: 4
`;
  expect(maskSecrets({ config: config("fake1", "fake2", "fake3") })).toEqual({
    config: config(MASK, `"${MASK}"`, `"${MASK}"`),
  });
});

describe("the model-labelled cases", () => {
  const CASES = parse(readFileSync(new URL("fixtures/masking-cases.yaml", import.meta.url), "utf8"));
  const stringsIn = (value) =>
    typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [String(value)];
  const labelled = (item, pattern) => stringsIn(item).flatMap((text) => text.match(pattern) ?? []);
  const unlabelled = (item) => JSON.parse(JSON.stringify(item).replace(/[⟦⟧«»¦]/g, ""));

  function expectAsLabelled(item, shown) {
    const text = stringsIn(shown).join("\n");
    const secrets = labelled(item, /(?<=⟦)[^⟧]+/g);
    const kept = labelled(item, /(?<=«)[^»]+/g);
    expect(secrets.filter((one) => text.includes(one))).toEqual([]);
    expect(kept.filter((one) => !text.includes(one))).toEqual([]);
    expect(maskSecrets(shown)).toEqual(shown);
  }

  const asExchange = ({ request, response }) => ({
    request: { body: base64(request) },
    response: { body: base64(response) },
  });
  describe.each([
    ["configs", "get_model_config", { name: "x" }, "/api/models/config-json/x", {}],
    ["tasks", "get_agent_task", { id: "x" }, "/api/agent/tasks/x", {}],
    ["jobs", "get_agent_job", { id: "x", full: true }, "/api/agent/jobs/x", { id: "x", status: "completed" }],
    ["request_traces", "get_request_trace", { id: "x" }, "/api/traces/x", {}],
    ["backend_traces", "get_backend_trace", { id: "x" }, "/api/backend-traces/x", { backend: "b" }],
  ])("%s", (kind, tool, input, path, usualFields) => {
    test.each(Object.entries(CASES[kind]))("%s", async (_name, item) => {
      const answer = kind === "request_traces" ? asExchange(unlabelled(item)) : unlabelled(item);
      const { call } = await session({
        "GET /v1/models": models("x"),
        [`GET ${path}`]: { ...usualFields, ...answer },
      });
      expectAsLabelled(item, (await call(tool, input)).data);
    });
  });

  test.each(Object.entries(CASES.configs))("as YAML text: %s", (_name, item) => {
    const { config } = maskSecrets({ config: stringify(unlabelled(item)) });
    expectAsLabelled(item, parse(config));
  });
});

test("a job's result is whole in a list and at the end of a run, but for our own key", async () => {
  const job = { id: "j", status: "completed", result: "const token = read(); // our-own-key" };
  const { call } = await session(
    {
      "GET /api/agent/jobs": [job],
      "GET /api/agent/jobs/j": job,
      "POST /api/agent/jobs/execute": { job_id: "j" },
    },
    { env: { LOCALAI_API_KEY: "our-own-key" } },
  );
  for (const [tool, input] of [
    ["list_agent_jobs", {}],
    ["run_agent_job", { task_id: "t" }],
  ]) {
    expect(JSON.stringify(await call(tool, input))).toContain(`const token = read(); // ${MASK}`);
  }
});
