import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { oneEach } from "../features/repeat.js";
import { png } from "./support/samples.js";
import { session } from "./support/session.js";
import { reply } from "./support/stand-in.js";

const messages = [{ role: "user", content: "hi" }];
const answer = (content, completion_tokens = 2) => ({
  choices: [{ index: 0, finish_reason: "stop", message: { content } }],
  usage: { prompt_tokens: 1, completion_tokens, total_tokens: 1 + completion_tokens },
});
const bySeed = ({ json }) => answer(`seed ${json.seed}`, json.seed);

test("n gives that many answers, each from its own seed, and marks the one that was cut off", async () => {
  const { call } = await session({ "POST /*": bySeed });
  expect(await call("chat", { messages, n: 3, seed: 3, max_tokens: 5 })).toMatchObject({
    ok: true,
    note: expect.stringMatching(/^Cut off/),
    data: {
      choices: [
        { index: 0, finish_reason: "stop", message: { content: "seed 3" } },
        { index: 1, finish_reason: "stop", message: { content: "seed 4" } },
        { index: 2, finish_reason: "length", message: { content: "seed 5" } },
      ],
      usage: { prompt_tokens: 3, completion_tokens: 12, total_tokens: 15 },
    },
  });
});

test.each([
  ["complete_text", { prompt: ["a", "b"] }],
  ["edit_text", { input: ["a", "b"], instruction: "Mend" }],
])("%s gives n answers for each text", async (tool, input) => {
  const { call } = await session({
    "POST /*": ({ json }) => ({ choices: [{ text: `${(json.prompt ?? json.input).at(-1)}${json.seed}` }] }),
  });
  const { data } = await call(tool, { ...input, n: 2, seed: 1 });
  expect(data.choices.map(({ text }) => text)).toEqual(["a1", "a2", "b1", "b2"]);
});

test("answers that are all the same are said to be", async () => {
  const { call } = await session({ "POST /*": answer("Yes") });
  expect((await call("chat", { messages, n: 2 })).note).toContain("all the same");
  expect((await call("chat", { messages })).note).toBeUndefined();
});

test("a failure stops the rest, and keeps the answers so far", async () => {
  const fails = reply(500, { error: { message: "out of memory" } });
  const { call, localai } = await session({
    "POST /*": (request, response) => (request.json.seed === 1 ? bySeed(request) : fails(request, response)),
  });
  expect(await call("chat", { messages, n: 3, seed: 1 })).toMatchObject({
    ok: false,
    error: expect.stringContaining("out of memory"),
    note: expect.stringContaining("first 1 of 3"),
    data: { choices: [{ message: { content: "seed 1" } }] },
  });
  expect(localai.seen.some(({ json }) => json?.seed === 3)).toBe(false);
});

test.each([
  ["chat", { n: 17 }, "at most 16"],
  ["chat", { n: 2, metadata: { mcp_servers: "weather" } }, "MCP tools again"],
  ["chat_with_mcp_tools", { n: 2, model: "m" }, "MCP tools again"],
])("%s refuses %j", async (tool, input, cause) => {
  const { call, localai } = await session({ "POST /*": answer("Yes") });
  expect((await call(tool, { messages, ...input })).error).toContain(cause);
  expect(localai.seen).toEqual([]);
});

test("n pictures from one seed differ", async () => {
  const { call } = await session({
    "POST /*": ({ json }) => ({ data: [{ b64_json: png(json.seed).toString("base64") }] }),
  });
  const outcome = await call("generate_image", { prompt: "p", n: 3, seed: 8 });
  const saved = [outcome, ...outcome.more_files].map(({ saved_path }) => readFileSync(saved_path));
  expect(saved).toEqual([png(8), png(9), png(10)]);
});

test("a random seed is drawn once, and gives each of n answers its own", async () => {
  const { call, localai } = await session({ "POST /*": answer("Yes") });
  const { seed } = await call("chat", { messages, n: 3, seed: -1 });
  expect(seed).toBeGreaterThan(0);
  expect(localai.seen.map(({ json }) => json.seed)).toEqual([seed, seed + 1, seed + 2]);
});

test("seeds differ and stay within 32 bits, and counting up never gives the one that means random", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.integer(), fc.constantFrom(2 ** 31 - 1, -2, -1)),
      fc.integer({ min: 1, max: 16 }),
      (seed, n) => {
        const seeds = oneEach({ n, seed }).map((request) => request.seed);
        expect(seeds).toHaveLength(n);
        expect(seeds[0]).toBe(seed);
        expect(new Set(seeds).size).toBe(n);
        expect(seeds.every((one) => one === (one | 0))).toBe(true);
        expect(seeds.slice(1)).not.toContain(-1);
      },
    ),
  );
});
