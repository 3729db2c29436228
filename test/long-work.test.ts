import { utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { wav } from "./support/samples.js";
import { connect, session } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";

const BRIEF = { env: { LOCALAI_MCP_WAIT_SECONDS: "0.2" } };
const INSTALL = { id: "tiny", confirm: true };
const running = (progress: number) => ({ processed: false, message: "downloading", progress });
const DONE = { processed: true, message: "completed", progress: 100 };

/** Answers with each in turn, and then keeps to the last. */
function inTurn(...answers) {
  return (request, response) => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    return typeof answer === "function" ? answer(request, response) : answer;
  };
}

const gallery = (...states) => ({
  "POST /models/*": { uuid: "j1" },
  "POST /backends/*": { id: "j1" },
  "GET /models/jobs/j1": inTurn(...states),
  "GET /backends/jobs/j1": inTurn(...states),
  "POST /api/operations/j1/pause": {},
  "GET /v1/models": models("tiny"),
  "GET /models/available": [{ name: "tiny" }],
  "GET /backends": [{ Name: "tiny" }],
  "GET /backends/available": [{ name: "tiny", gallery: { name: "local" } }],
});

describe("a job", () => {
  test("is awaited, with progress that only rises", async () => {
    const { call } = await session(gallery(running(60), running(60), running(10), running(10), DONE));
    const values = [];
    const outcome = await call("install_model", INSTALL, {
      onprogress: ({ progress }) => values.push(progress),
    });
    expect(outcome).toMatchObject({ ok: true, job_id: "j1", state: "completed" });
    expect(values[0]).toBe(60);
    expect(values.length).toBeGreaterThan(1);
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  });

  test.each([
    ["install_model", INSTALL],
    ["delete_model", { name: "tiny", confirm: true }],
    ["install_backend", { ...INSTALL, force: true }],
    ["upgrade_backend", { name: "tiny", confirm: true }],
    ["delete_backend", { name: "tiny", confirm: true }],
  ])("from %s reports its failure, though LocalAI answered 200", async (tool, input) => {
    const { call } = await session(gallery({ processed: true, progress: 100, error: "disk full" }));
    expect(await call(tool, input)).toMatchObject({
      ok: false,
      state: "failed",
      error: expect.stringContaining("disk full"),
    });
  });

  test.each([
    [
      { processed: true, cancelled: true },
      { ok: false, state: "cancelled" },
    ],
    [
      { processed: true, error: "context canceled" },
      { ok: false, state: "cancelled" },
    ],
    [
      { processed: true, error: "no model found with name cancelled-llm" },
      { ok: false, state: "failed" },
    ],
    [
      { processed: true, message: "worker still installing in background" },
      { pending: true, state: "handed-on" },
    ],
  ])("that ends as %j is reported truly", async (state, expected) => {
    expect(await (await session(gallery(state))).call("install_model", INSTALL)).toMatchObject(expected);
  });

  test("that outlasts the wait is pending, with the call to make next", async () => {
    const { call, localai } = await session(gallery(running(5)), BRIEF);
    const outcome = await call("install_model", INSTALL);
    expect(outcome).toMatchObject({
      pending: true,
      job_id: "j1",
      next: expect.stringContaining('get_model_job with {"uuid":"j1","wait":true}'),
    });
    expect(outcome).not.toHaveProperty("ok");
    expect(await call("get_model_job", { uuid: "j1" })).toMatchObject({ ok: true, state: "running" });
    localai.routes["GET /models/jobs/j1"] = inTurn(running(99), DONE);
    expect(await call("get_model_job", { uuid: "j1", wait: true })).toMatchObject({
      ok: true,
      state: "completed",
    });
  });

  test("is still followed after a poll that a proxy fails", async () => {
    const { call } = await session(gallery(running(5), reply(502, "Bad gateway", "text/plain"), DONE));
    expect(await call("install_model", INSTALL)).toMatchObject({ ok: true, state: "completed" });
  });

  test("that is lost track of keeps the advice for the cause", async () => {
    const { call } = await session(gallery(running(5), reply(400, { error: "no" })));
    expect(await call("install_model", INSTALL)).toMatchObject({
      error: expect.stringContaining("Lost track of job j1"),
      next: expect.stringMatching(/quote this to the user.*get_model_job/),
    });
  });

  test("that LocalAI forgot in a restart is not started again", async () => {
    const forgotten = reply(500, { error: { message: "could not find any status for ID" } });
    const { call, localai } = await session(gallery(running(5), forgotten));
    expect(await call("install_model", INSTALL)).toMatchObject({
      ok: false,
      job_id: "j1",
      error: expect.stringContaining("forgotten when LocalAI restarts"),
    });
    expect(localai.requests().filter((request) => request.startsWith("POST"))).toHaveLength(1);
  });

  test("is paused, keeping its download, when the call is cancelled", async () => {
    const { result, localai } = await session(gallery(running(5)));
    const caller = new AbortController();
    await expect(
      result("install_model", INSTALL, { signal: caller.signal, onprogress: () => caller.abort() }),
    ).rejects.toThrow();
    await vi.waitFor(() => expect(localai.requests()).toContain("POST /api/operations/j1/pause"));
  });

  test("goes on when the host merely quits", async () => {
    const { result, client, localai } = await session(gallery(running(5)), { transport: "stdio" });
    result("install_model", INSTALL).catch(() => {});
    await vi.waitFor(() => expect(localai.requests()).toContain("GET /models/jobs/j1"), 5000);
    await client.close();
    expect(localai.requests()).not.toContain("POST /api/operations/j1/pause");
  });

  test("of an agent, or a background response, is awaited too", async () => {
    const { call } = await session({
      "POST /api/agent/*": reply(201, { job_id: "a1", status: "pending" }),
      "GET /api/agent/jobs/a1": inTurn({ status: "running" }, { status: "completed", result: "sunny" }),
      "POST /v1/responses": { id: "r1", status: "queued" },
      "GET /v1/responses/r1": inTurn({ status: "in_progress" }, { status: "failed", error: null }),
    });
    expect(await call("run_agent_task", { name: "weather" })).toMatchObject({
      ok: true,
      data: { result: "sunny" },
    });
    expect(await call("create_response", { input: "hi", background: true })).toMatchObject({
      ok: false,
      state: "failed",
    });
  });
});

describe("a slow generation", () => {
  async function started(transport) {
    const held = [];
    const first = await session(
      {
        "POST /*": (request, response) =>
          void held.push(() => reply(200, wav(0.1), "audio/wav")(request, response)),
      },
      { ...BRIEF, transport },
    );
    const pending = await first.call("text_to_speech", { input: "hi" });
    const other = await connect(first.localai.url, {
      env: { ...BRIEF.env, LOCALAI_MCP_OUTPUT_DIR: first.outputDir },
    });
    return { ...first, pending, other, id: pending.result_id, finish: () => held[0]() };
  }

  test("answers pending, goes on, and is collected from any worker, media and all", async () => {
    const { pending, other, id, finish, localai } = await started("stdio");
    expect(pending).toEqual({
      pending: true,
      result_id: expect.stringMatching(/^call-[0-9a-f]{24}$/),
      next: expect.stringContaining("get_result"),
    });
    expect(await other.call("get_result", { id })).toMatchObject({ pending: true, result_id: id });
    finish();
    await vi.waitFor(
      async () =>
        expect(await other.call("get_result", { id })).toMatchObject({ ok: true, mime_type: "audio/wav" }),
      5000,
    );
    expect((await other.result("get_result", { id })).content[1]).toMatchObject({ type: "audio" });
    expect(localai.seen).toHaveLength(1);
  });

  test("says so when its server shut down", async () => {
    const { client, other, id } = await started("stdio");
    await client.close();
    expect(await other.call("get_result", { id })).toMatchObject({
      ok: false,
      error: expect.stringContaining("shut down"),
    });
  });

  test("says so when its process was killed", async () => {
    const { wire, other, id, outputDir, localai } = await started("stdio");
    process.kill(wire.pid, "SIGKILL");
    await localai.seen[0]?.closed;
    utimesSync(join(outputDir, "results", `${id}.running`), 0, Date.now() / 1000 - 20);
    expect(await other.call("get_result", { id })).toMatchObject({
      ok: false,
      error: expect.stringContaining("died"),
    });
  });
});
