import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { maskSecrets } from "../runtime/policy/masking.js";
import { MASK } from "../runtime/policy/secret-text.js";

const base64 = (text: string) => Buffer.from(text).toString("base64");
const secret = fc.stringMatching(/^[A-Za-z0-9]{12,30}$/).map((tail) => `Z9${tail}`);
const secretName = fc.constantFrom(
  ..."token HF_TOKEN api_key apiKey x-api-key password client_secret AWS_SECRET_ACCESS_KEY nats_jwt".split(
    " ",
  ),
);

const IN_TEXT = [
  (value) => `https://${value}@hub.test/index.yaml`,
  (value) => `postgres://me:p@${value}@db:5432/ai`,
  (value) => `https://hub.test/a?x=1&key=${value}&y=2`,
  (value) => `https://s3.test/a?X-Amz-Signature=${value}`,
  (value) => `Authorization: Bearer ${value} was refused`,
  (value) => `sent Basic ${base64(value)}0 ${value.slice(0, 4)}`,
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
  (inner) => ({ text: JSON.stringify([inner]) }),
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
    ..."token password key Bearer ://  : = @ ? & \" ' \\ \n a1b2c3d4e5f6".split(" "),
    " ",
  );
  const awkward = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      fc.oneof(
        planted.map(({ holder }) => holder),
        fc.jsonValue(),
        awkward,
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
])("a megabyte of %j is got through", (piece) => {
  const text = piece.repeat(1_000_000 / piece.length);
  const { after } = maskSecrets({ text, body: text, token: `<${text}`, after: `${text}\n password=abc` });
  expect(after.slice(-MASK.length)).toBe(MASK);
});

test("a server list that holds itself is hidden whole", () => {
  expect(maskSecrets({ remote: "&a [*a, *a]" })).toEqual({ remote: MASK });
});
