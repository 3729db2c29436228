import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../app/settings.js";
import { PARTS } from "../app/wiring.js";
import { deleteModel } from "../generated/operations/delete_model.js";
import { reloadModels } from "../generated/operations/reload_models.js";
import { hook } from "../runtime/core/feature.js";
import { listen } from "../runtime/mcp/http.js";
import { createServices } from "../runtime/pipeline/services.js";
import { clientOf } from "./support/processes.js";
import { connect, isolated, session } from "./support/session.js";
import { models, NO_SUCH_ROUTE, reply, standIn } from "./support/stand-in.js";

const BRIEF = { LOCALAI_MCP_WAIT_SECONDS: "0.1" };
const CHAT = { messages: [{ role: "user", content: "hi" }] };
const INSTALL = { id: "tiny", confirm: true };
const DELETE = { name: "tiny", confirm: true };
/** What an install looks up first: the gallery's entry, and whether its file is taken. */
const INSTALLABLE = { "GET /models/available": [{ name: "tiny" }], "POST /v1/rerank": NO_SUCH_ROUTE };
const NEVER = () => {};
const saying = (words: string) => expect.stringContaining(words);

/** Asks until the call has ended. */
const cancel = (call, id: string) =>
  vi.waitUntil(async () => {
    const outcome = await call("cancel_result", { id });
    return outcome.ok !== undefined && outcome;
  }, 20_000);

describe("cancel_result", () => {
  test("stops a generation from another process, on a read-only server", async () => {
    const env = { ...BRIEF, LOCALAI_MCP_READ_ONLY: "true" };
    const { call, localai, outputDir } = await session({ "POST /*": NEVER }, { env, transport: "stdio" });
    const { result_id: id, next } = await call("chat", CHAT);
    expect(next).toContain("cancel_result");
    const other = await connect(localai.url, { env: { ...env, LOCALAI_MCP_OUTPUT_DIR: outputDir } });
    expect(await cancel(other.call, id)).toMatchObject({ ok: true, note: saying("was cancelled") });
    await localai.seen[0]?.closed;
    expect(await call("get_result", { id })).toMatchObject({ ok: false, stopped: true });
    await expect.poll(() => readdirSync(join(outputDir, "results"))).toEqual([`${id}.json`]);
  });

  test("gives the outcome of a call that had finished", async () => {
    const held = [];
    const routes = { "POST /*": (_request, response) => void held.push(response) };
    const { call } = await session(routes, { env: BRIEF });
    const { result_id: id } = await call("tokenize", { content: "hi" });
    await vi.waitUntil(() => held[0], 20_000);
    reply(200, { tokens: [7] })(undefined, held[0]);
    await vi.waitUntil(async () => (await call("get_result", { id })).ok, 20_000);
    expect(await call("cancel_result", { id })).toMatchObject({
      ok: true,
      data: { tokens: [7] },
      note: saying("Nothing was cancelled"),
    });
  });

  test.each([
    [`call-${"a".repeat(24)}`, "There is no result"],
    ["j1", "not the result_id of a pending call"],
  ])("refuses the id %s", async (id, words) => {
    const { call } = await session();
    expect(await call("cancel_result", { id })).toMatchObject({ ok: false, error: saying(words) });
  });

  test.each([
    ["reload_models", {}, "/models/reload"],
    ["raw_request", { method: "POST", path: "/anything", confirm: true }, "/anything"],
    ["install_model", INSTALL, "/models/apply"],
  ])("does not claim to have stopped %s in flight", async (tool, input, path) => {
    const { call, localai } = await session({ ...INSTALLABLE, "POST /*": NEVER }, { env: BRIEF });
    const { result_id: id } = await call(tool, input);
    await vi.waitUntil(() => localai.requests().includes(`POST ${path}`), 20_000);
    const outcome = await cancel(call, id);
    expect(outcome).toMatchObject({ ok: false, stopped: false, error: saying("may still take effect") });
    expect(outcome.error).not.toContain("cancelled");
  });
});

describe("a call that is cut short while it follows a job", () => {
  const RUNNING = { message: "downloading", status: "running" };
  const CANCELLED = { processed: true, cancelled: true, status: "cancelled" };

  /** The first poll hangs, so that the call itself goes pending. Later ones get `job`, or `afterStop`. */
  async function following(tool, input, { job = RUNNING, afterStop = job, stop = {}, env = {} } = {}) {
    let polls = 0;
    const stops = [];
    const poll = (request, response) => {
      const answer = stops.length > 0 ? afterStop : job;
      if (polls++ === 0) return undefined;
      return typeof answer === "function" ? answer(request, response) : answer;
    };
    const onStop = (request, response) => {
      stops.push(request.path);
      return typeof stop === "function" ? stop(request, response) : stop;
    };
    const localai = await standIn({
      "GET /v1/models": models("tiny"),
      "GET /backends": [{ Name: "tiny" }],
      "POST /api/operations/j1/pause": onStop,
      "POST /api/agent/jobs/j1/cancel": onStop,
      "POST /*": { uuid: "j1", id: "j1", job_id: "j1" },
      "GET /models/jobs/j1": poll,
      "GET /backends/jobs/j1": poll,
      "GET /api/agent/jobs/j1": poll,
    });
    const variables = { ...isolated(localai.url), LOCALAI_MCP_WAIT_SECONDS: "1.5", ...env };
    // Stands for any hook that sends one change after another.
    const reloadFirst = hook(deleteModel, async (given, next, context) => {
      await context.run(reloadModels, {});
      return next(given);
    });
    const server = await listen(
      createServices({ ...PARTS, hooks: async () => [reloadFirst] }, readSettings(variables)),
    );
    onTestFinished(() => server.close());
    const client = await clientOf(server.url);
    const call = (name, given) =>
      client.call("execute_additional_tool", { tool_name: name, arguments: given });
    const { result_id: id } = await call(tool, input);
    return { stops, id, server, variables, cancel: () => cancel(call, id) };
  }

  test.each([
    ["install_model", INSTALL],
    ["run_agent_task", { name: "weather" }],
  ])("says that the job of %s was stopped, once LocalAI shows it", async (tool, input) => {
    const { cancel } = await following(tool, input, { afterStop: CANCELLED });
    expect(await cancel()).toMatchObject({ ok: true, job_id: "j1", note: saying("(job j1) was stopped") });
  });

  test.each([
    ["a delete", "delete_backend", DELETE, {}, 0],
    ["a queued install", "install_model", INSTALL, { job: { message: "queued" } }, 0],
    ["a refused pause", "install_model", INSTALL, { stop: reply(400, { error: "no" }) }, 1],
    ["a denied pause", "install_model", INSTALL, { env: { LOCALAI_MCP_DENY_TOOLS: "pause_download" } }, 0],
  ])(
    "says that the job goes on after %s, and how to follow it",
    async (_case, tool, input, options, asked) => {
      const { cancel, stops } = await following(tool, input, options);
      expect(await cancel()).toMatchObject({
        ok: false,
        job_id: "j1",
        error: `The call was interrupted. ${tool} (job j1) was not stopped, and goes on in LocalAI.`,
        next: expect.stringMatching(/get_\w+_job with \{"uuid":"j1","wait":true\}/),
      });
      expect(stops).toHaveLength(asked);
    },
  );

  test("leaves it open when LocalAI does not say how the job stands", async () => {
    const { cancel } = await following("install_model", INSTALL, { afterStop: NEVER });
    expect(await cancel()).toMatchObject({ ok: false, job_id: "j1", error: saying("may still take effect") });
  });

  test("reports a job that had finished as finished", async () => {
    const { cancel } = await following("install_model", INSTALL, { job: { processed: true } });
    expect(await cancel()).toMatchObject({
      ok: true,
      state: "completed",
      note: saying("Nothing was cancelled"),
    });
  });

  test("names the changes that a hook had already made", async () => {
    const { cancel } = await following("delete_model", DELETE);
    expect((await cancel()).error).toMatch(
      /reload_models had already taken effect\. delete_model .* goes on/,
    );
  });

  test("by a shutdown leaves the job running, and says so", async () => {
    const { server, variables, id, stops } = await following("install_model", INSTALL);
    await server.close();
    const other = await connect(variables.LOCALAI_BASE_URL, { env: variables });
    expect(await other.call("get_result", { id })).toMatchObject({
      job_id: "j1",
      error: expect.stringMatching(/shut down.*goes on/),
    });
    expect(stops).toEqual([]);
  });
});
