import { describe, expect, test } from "vitest";
import { session } from "./support/session.js";

const messages = [{ role: "user", content: "hi" }];
const CONFIG = "GET /api/models/config-json/m";
const choices = (written, read = 1) => ({
  model: "m",
  choices: [{ finish_reason: "stop", text: "a" }],
  usage: { prompt_tokens: read, completion_tokens: written },
});
const output = (written, read = 1) => ({
  id: "r",
  model: "m",
  status: "completed",
  usage: { input_tokens: read, output_tokens: written },
});

describe.each([
  ["chat", { messages }, "max_tokens", choices],
  ["chat_with_mcp_tools", { messages, model: "m" }, "max_completion_tokens", choices],
  ["complete_text", { prompt: "p" }, "max_tokens", choices],
  ["edit_text", { input: "a", instruction: "Mend", model: "m" }, "max_tokens", choices],
  ["create_message", { messages }, "max_tokens", output],
  ["create_response", { input: "hi" }, "max_output_tokens", output],
])("%s", (tool, input, limit, answer) => {
  const noteFor = async (given, tokens) => {
    const { call } = await session({
      "POST /*": given,
      [CONFIG]: { context_size: 2048, template: { edit: "t" } },
    });
    const outcome = await call(tool, { ...input, [limit]: tokens });
    expect(outcome.ok).toBe(true);
    return outcome.note;
  };

  test("says that a reply met its limit, though LocalAI does not", async () => {
    expect(await noteFor(answer(9), 9)).toBe(
      `Cut off at the limit of 9 tokens. For the whole reply, ask again with a higher ${limit}.`,
    );
  });

  test("says that a reply filled the context", async () => {
    expect(await noteFor(answer(48, 2000), 99)).toContain("context of 2048 tokens is full");
  });

  test("says nothing of a reply that ended by itself", async () => {
    expect(await noteFor(answer(8, 2000), 9)).toBeUndefined();
  });
});

test("the limit may be the config's, through an alias", async () => {
  const { call } = await session({
    "POST /*": output(9),
    [CONFIG]: { alias: "real" },
    "GET /api/models/config-json/real": { parameters: { max_tokens: 9 } },
  });
  expect(await call("create_response", { input: "hi" })).toMatchObject({
    state: "incomplete",
    note: expect.stringContaining("limit of 9"),
  });
});

test("a chat that spent its limit on reasoning says so", async () => {
  const { call, localai } = await session({
    "POST /*": {
      model: "m",
      choices: [{ finish_reason: "length", message: { content: "", reasoning: "Hm" } }],
    },
  });
  expect((await call("chat", { messages })).note).toMatch(
    /^Cut off at the model's length limit.* reasoning_effort/,
  );
  expect(localai.seen).toHaveLength(1);
});

test.each([
  [{ tokens: [1, 2, 3] }, /^Probably cut off/],
  [{ tokens: [1, 2] }, /^$/],
  [undefined, /^It may be cut off/],
])("a completion with no count is counted again: %j", async (counted, note) => {
  const { call, localai } = await session({
    "POST /v1/completions": { ...choices(0), choices: [{ text: "Go: one two" }] },
    ...(counted && { "POST /v1/tokenize": counted }),
  });
  expect((await call("complete_text", { prompt: "Go:", echo: true, max_tokens: 3 })).note ?? "").toMatch(
    note,
  );
  expect(localai.seen[1].json).toEqual({ model: "m", content: " one two" });
});
