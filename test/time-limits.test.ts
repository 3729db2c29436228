import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_TIME_LIMITS } from "../runtime/core/settings.js";
import { session } from "./support/session.js";
import { models } from "./support/stand-in.js";

const CHAT = { model: "m", messages: [{ role: "user", content: "hi" }] };
const MODELS = { "GET /v1/models": models("m") };
const WORK = [
  ["chat", CHAT],
  ["chat_with_mcp_tools", { request: CHAT, confirm: true }],
  ["preload_model", { model: "m" }],
  ["search_collection", { name: "notes", query: "hi" }],
  ["raw_request", { method: "GET", path: "/anything" }],
] as const;

test("with no limit set, a plain read times out while work that may run a model goes on", async () => {
  const { read } = DEFAULT_TIME_LIMITS;
  DEFAULT_TIME_LIMITS.read = 0.2;
  onTestFinished(() => void Object.assign(DEFAULT_TIME_LIMITS, { read }));
  let finish = () => {};
  const finished = new Promise((resolve) => (finish = () => resolve({})));
  const { call, localai } = await session({ ...MODELS, "POST /*": () => finished, "GET /*": () => finished });

  const work = Promise.all(WORK.map(([tool, input]) => call(tool, input)));
  const waiting = () => localai.requests().filter((route) => !(route in MODELS));
  await expect.poll(waiting, { timeout: 10_000 }).toHaveLength(WORK.length);
  expect((await call("get_version")).error).toContain("within 0.2 s");
  finish();
  expect(await work).toMatchObject(WORK.map(() => ({ ok: true })));
});

test.each([...WORK, ["raw_request", { method: "GET", path: "/anything", timeout_seconds: 600 }]])(
  "the operator's limit binds %s",
  async (tool, input) => {
    const env = { LOCALAI_REQUEST_TIMEOUT: "0.2" };
    const { call } = await session({ ...MODELS, "POST /*": () => {}, "GET /*": () => {} }, { env });
    expect((await call(tool, input)).error).toContain("within 0.2 s (LOCALAI_REQUEST_TIMEOUT)");
  },
);
