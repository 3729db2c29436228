import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { operations } from "../generated/catalog.js";
import { dataUri, png } from "./support/samples.js";
import { session } from "./support/session.js";
import { models, type Routes, reply } from "./support/stand-in.js";

const messages = [{ role: "user", content: "Hi" }];
const CHAT = "POST /v1/chat/completions";

/** A LocalAI with these models, each with its capabilities, in an order that is not their names'. */
function having(capabilities: Record<string, string[]>, more: Routes = {}): Routes {
  return {
    "GET /v1/models": models(...Object.keys(capabilities)),
    "GET /v1/models/capabilities": {
      data: Object.entries(capabilities).map(([id, list]) => ({ id, capabilities: list })),
    },
    [CHAT]: { choices: [] },
    "POST /v1/embeddings": { data: [] },
    ...more,
  };
}

describe("a named model", () => {
  test("that is only part of an installed name is refused, after one request", async () => {
    const { call, localai } = await session(having({ "qwen3-1.7b-mine": ["chat"] }));
    expect((await call("chat", { model: "qwen3-1.7b", messages })).error).toBe(
      'There is no installed model "qwen3-1.7b". Closest: qwen3-1.7b-mine. Nothing was sent.',
    );
    expect([localai.requests(), localai.lookUps]).toEqual([["GET /v1/models"], []]);
  });

  test("is checked once for a burst of calls, and one installed meanwhile is found", async () => {
    const { call, localai } = await session(having({ a: ["chat"] }));
    for (const _ of [1, 2]) await call("chat", { model: "a", messages });
    expect(localai.requests()).toEqual(["GET /v1/models", CHAT, CHAT]);
    localai.routes["GET /v1/models"] = models("a", "b");
    expect(await call("chat", { model: "b", messages })).toMatchObject({ ok: true, model: "b" });
  });

  test.each([
    [{}, false, /would let LocalAI's backend download/],
    [{ LOCALAI_MCP_READ_ONLY: "true" }, true, /an install, which LOCALAI_MCP_READ_ONLY forbids/],
    [{ LOCALAI_MCP_DENY_TOOLS: "install_model" }, true, /an install, which LOCALAI_MCP_DENY_TOOLS forbids/],
  ])("that would be downloaded is an install: %j", async (env, confirm, error) => {
    const { call, localai } = await session(having({ a: ["chat"] }), { env });
    expect((await call("chat", { model: "org/repo", messages, confirm })).error).toMatch(error);
    expect(localai.requests()).not.toContain(CHAT);
  });

  test("that would be downloaded goes ahead with confirm", async () => {
    const { call } = await session(having({}));
    expect(await call("chat", { model: "org/repo", messages, confirm: true })).toMatchObject({ ok: true });
  });

  test("works in a read-only create_response for a key that may not list agents", async () => {
    const routes = {
      "GET /api/agents": reply(403, { error: "no" }),
      "POST /v1/responses": { id: "r", status: "completed" },
    };
    const { call } = await session(having({ a: ["chat"] }, routes), {
      env: { LOCALAI_MCP_READ_ONLY: "true" },
    });
    expect(await call("create_response", { model: "a", input: "Hi" })).toMatchObject({
      ok: true,
      model: "a",
    });
  });
});

describe("with no model named", () => {
  const three = { c: ["chat"], b: ["chat", "vision"], a: ["chat"] };
  const states = (state: object) => ({ "GET /api/models/capabilities": { data: [{ id: "a", ...state }] } });

  test.each([
    ["the first by name", having(three), {}, "a"],
    ["a loaded one", having(three, { "GET /system": { loaded_models: [{ id: "c" }] } }), {}, "c"],
    ["not a disabled one", having(three, states({ disabled: true })), {}, "b"],
    ["a local one before a cloud proxy", having(three, states({ backend: "cloud-proxy" })), {}, "b"],
    ["not one for which chat is only a guess", having({ ...three, a: ["chat", "rerank"] }), {}, "b"],
    [
      "one that declares chat among other jobs",
      having(
        { ...three, a: ["chat", "embeddings"] },
        { "GET /api/models/edit/a": { config: "known_usecases: [FLAG_CHAT]" } },
      ),
      {},
      "a",
    ],
    ["the operator's", having(three), { LOCALAI_MCP_DEFAULT_MODELS: " Chat = c , image=x," }, "c"],
  ])("we choose %s, and name it", async (_, routes, env, model) => {
    const { call, localai } = await session(routes, { env });
    expect(await call("chat", { messages })).toMatchObject({ ok: true, model });
    expect(localai.seen.at(-1)?.json.model).toBe(model);
  });

  test("a model that turns out to be disabled is passed over", async () => {
    const { call, localai } = await session(having(three));
    localai.routes[CHAT] = (request, response) =>
      request.json.model === "a"
        ? reply(403, { error: 'model "a" is disabled' })(request, response)
        : { choices: [] };
    expect(await call("chat", { messages })).toMatchObject({ ok: true, model: "b" });
  });

  test("a model that does the job only on the side is offered, not taken", async () => {
    const { call } = await session(having({ faces: ["face_recognition", "embeddings"] }));
    expect(await call("embed", { input: "Hi" })).toMatchObject({
      error: expect.stringContaining("No enabled model has embeddings as its main job"),
      next: expect.stringContaining("faces"),
    });
  });

  test("a default that is not installed names its setting", async () => {
    const { call } = await session(having(three), { env: { LOCALAI_MCP_DEFAULT_MODELS: "chat=d" } });
    expect((await call("chat", { messages })).error).toMatch(
      /LOCALAI_MCP_DEFAULT_MODELS.*no installed model "d"/,
    );
  });

  test.each([
    ["qwen", /use job=model/],
    ["picture=flux", /"picture" is not one of .*image/],
    ["chat=a,chat=b", /chat is given twice/],
  ])("the defaults %j stop start-up", (LOCALAI_MCP_DEFAULT_MODELS, error) => {
    expect(() => readSettings({ LOCALAI_MCP_DEFAULT_MODELS })).toThrow(error);
  });

  test("only these leave an absent model to LocalAI, and for them it is required or no model at all", () => {
    const unchosen = operations.filter(({ runs }) => runs && !runs.job).map(({ name }) => name);
    expect(unchosen).toEqual(["detect_pii", "redact_pii", "stream_audio_transform", "upscale_image"]);
  });
});

describe("the seed in a result is the one that was sent", () => {
  const configured = (seed: string) => reply(200, Buffer.from(`{"parameters":{"seed":${seed}}}`));
  test.each([
    ["given", 7, "42", 7],
    ["fixed in the config", undefined, "42", 42],
    ["too long for LocalAI, in the config", undefined, "1234567890123456789", 2112454933],
    ["drawn", undefined, "-1", expect.toSatisfy((seed: number) => seed > 0)],
    ["drawn on request", -1, "42", expect.toSatisfy((seed: number) => seed > 42)],
  ])("%s", async (_, seed, inConfig, wanted) => {
    const routes = having({ a: ["chat"] }, { "GET /api/models/config-json/a": configured(inConfig) });
    const { call, localai } = await session(routes);
    const outcome = await call("chat", { messages, seed });
    expect(outcome.seed).toEqual(wanted);
    expect(localai.seen.at(-1)?.json.seed).toBe(outcome.seed);
  });
});

test("a slow result says when its time included loading the model", async () => {
  const loaded_models: object[] = [];
  const { call, localai } = await session(
    having({ a: ["chat"] }, { "GET /system": () => ({ loaded_models }) }),
  );
  localai.routes[CHAT] = async () => {
    const asked = localai.seen.length;
    while (localai.seen.length === asked) await sleep(20);
    loaded_models.push({ id: "a" });
    return { choices: [] };
  };
  expect((await call("chat", { messages })).note).toBe("This time includes loading the model.");
  expect((await call("chat", { messages })).note).toBeUndefined();
});

describe("a chat with a picture", () => {
  const takes = (id: string, ...kinds: string[]) => ({
    id,
    capabilities: ["chat"],
    input_modalities: ["text", ...kinds],
  });
  const withModels = (data, env = {}) =>
    session(having({ blind: [], seeing: [] }, { "GET /v1/models/capabilities": { data } }), { env });
  const attachments = [dataUri("image/png", png())];

  test("goes to a model that can see, though the usual one cannot", async () => {
    const env = { LOCALAI_MCP_DEFAULT_MODELS: "chat=blind" };
    const { call } = await withModels([takes("blind"), takes("seeing", "image")], env);
    const parts = [{ role: "user", content: [{ type: "image_url", image_url: { url: attachments[0] } }] }];
    const inputs = [{ messages, attachments }, { messages: parts }, { messages }];
    const outcomes = await Promise.all(inputs.map((input) => call("chat", input)));
    expect(outcomes.map(({ model }) => model)).toEqual(["seeing", "seeing", "blind"]);
  });

  test("is refused if none can, unless the caller names one", async () => {
    const { call } = await withModels([takes("blind")]);
    expect((await call("chat", { messages, attachments })).error).toContain(
      "no enabled chat model that takes image input",
    );
    expect((await call("chat", { model: "blind", messages, attachments })).note).toContain(
      "may have answered without it",
    );
  });
});
