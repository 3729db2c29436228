import { describe, expect, test } from "vitest";
import { session } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";

const TASK = { name: "new", model: "tools", prompt: "Weather in {{.city}}?" };
const KEYED = { "GET /api/auth/status": { user: { id: "legacy-api-key" } } };
const CLUSTER = { ...KEYED, "GET /api/features": { agents: true, distributed: true } };

async function agents(routes = {}) {
  const tasks = [
    { ...TASK, id: "t1", name: "old", cron: "@daily" },
    { ...TASK, id: "t2", name: "other" },
  ];
  const started = await session({
    "GET /v1/models": models("tools", "plain", "nickname", "bare"),
    "GET /api/models/config-json/tools": { mcp: { remote: "mcpServers: {}" } },
    "GET /api/models/config-json/plain": { mcp: {} },
    "GET /api/models/config-json/nickname": { alias: "tools", mcp: {} },
    "GET /api/models/config-json/bare": reply(404, { error: "model configuration not found" }),
    "GET /api/features": { agents: true, distributed: false },
    "GET /api/auth/status": { user: null },
    "GET /api/agent/tasks": () => tasks,
    "GET /api/agent/tasks/t1": () => tasks[0],
    "POST /api/agent/tasks": ({ json }) => ({ id: `t${tasks.push({ ...json, id: "added" })}` }),
    "PUT /api/agent/tasks/t1": {},
    "POST /api/agent/*": { job_id: "j", status: "completed" },
    "DELETE /api/agent/jobs/j": {},
    ...routes,
  });
  const writes = () => started.localai.requests().filter((request) => !request.startsWith("GET"));
  return { ...started, tasks, writes };
}

describe("a task", () => {
  test.each([
    [{ name: "other" }, 'already a task named "other" (id t2)'],
    [{ prompt: "In {{city}}?" }, "{{.city}}"],
    [{ prompt: "In {{- città }}?" }, "{{.città}}"],
    [{ prompt: "Dear {{.first-name}}" }, "cannot fill in {{.first-name}}"],
    [{ prompt: "In {{.city}?" }, "cannot fill in"],
    [{ model: "plain" }, "has no MCP servers"],
    [{ model: "bare" }, "has no MCP servers"],
    [{ model: "nickname" }, 'Name "tools" itself'],
  ])("is neither created nor updated with %j", async (fields, words) => {
    const { call, writes } = await agents();
    const created = await call("create_agent_task", { ...TASK, ...fields });
    const updated = await call("update_agent_task", { id: "t1", request: fields });
    for (const { error, next } of [created, updated]) expect(`${error} ${next}`).toContain(words);
    expect(writes()).toEqual([]);
  });

  test.each([
    '{{if eq .a "b"}}{{ .a | printf "%q" }}{{else}}none{{end -}}',
    '{{"{{"}}city}} {{/* a remark */}} {{index . "first-name"}}',
    '{"a": {"b": 1}}',
  ])("may have the prompt %s", async (prompt) => {
    const { call } = await agents();
    expect(await call("create_agent_task", { ...TASK, prompt })).toMatchObject({ ok: true });
  });

  test("is created when the key may not read the model's config", async () => {
    const { call } = await agents({
      "GET /api/models/config-json/tools": reply(403, { error: "admins only" }),
    });
    expect(await call("create_agent_task", TASK)).toMatchObject({ ok: true });
  });

  test("is created once by two calls at once", async () => {
    const { call, writes } = await agents();
    await Promise.all([call("create_agent_task", TASK), call("create_agent_task", TASK)]);
    expect(writes()).toHaveLength(1);
  });

  test("that shares its name is not run by that name, but can be edited", async () => {
    const { call, tasks, writes } = await agents();
    tasks[1].name = "old";
    expect((await call("run_agent_task", { name: "old" })).error).toContain(
      '2 tasks are named "old": t1, t2',
    );
    await call("update_agent_task", { id: "t1", request: { name: "old", description: "d" } });
    expect(writes()).toEqual(["PUT /api/agent/tasks/t1"]);
  });
});

describe("with a key and agents on", () => {
  test.each([
    ["run_agent_task", { name: "old" }],
    ["run_agent_job", { task_id: "t1" }],
    ["create_agent_task", { ...TASK, cron: "@daily" }],
    ["update_agent_task", { id: "t1", cron: "@hourly" }],
    ["get_agent_job", { id: "j", wait: true }],
  ])("%s says that jobs never run", async (tool, input) => {
    const { call, writes } = await agents({ ...KEYED, "GET /api/agent/jobs/j": { status: "pending" } });
    expect((await call(tool, input)).error).toContain("LOCALAI_DISABLE_AGENTS=true");
    expect(writes()).toEqual([]);
  });

  test("a task with no schedule is saved with a warning", async () => {
    const { call } = await agents(KEYED);
    expect(await call("create_agent_task", TASK)).toMatchObject({
      ok: true,
      note: expect.stringContaining("never starts"),
    });
  });
});

test("a key is no obstacle with agents off", async () => {
  const { call } = await agents({ ...KEYED, "GET /api/features": { agents: false } });
  expect(await call("run_agent_task", { name: "old" })).toMatchObject({ ok: true });
});

describe("on a cluster", () => {
  test("a new schedule needs consent, and an unchanged one does not", async () => {
    const { call, writes } = await agents(CLUSTER);
    const request = { ...TASK, cron: "@daily" };
    expect((await call("create_agent_task", { request })).needs_confirmation.would).toContain(
      "within seconds",
    );
    expect(writes()).toEqual([]);
    expect((await call("create_agent_task", { request, confirm: true })).note).toContain("within seconds");
    expect(await call("update_agent_task", { id: "t1", cron: "@daily" })).toMatchObject({ ok: true });
  });

  test("multimedia_sources are refused", async () => {
    const { call, localai } = await agents(CLUSTER);
    const multimedia_sources = [{ type: "image", url: `${localai.url}/a.png` }];
    expect((await call("create_agent_task", { ...TASK, multimedia_sources })).error).toContain(
      "neither saves",
    );
  });
});

test.each([
  ["running", "standalone", false, {}],
  ["pending", "standalone", false, {}],
  ["completed", "standalone", true, {}],
  ["pending", "keyed", true, KEYED],
  ["pending", "cluster", true, CLUSTER],
])("a %s job on a %s LocalAI is deleted: %s", async (status, _kind, ok, routes) => {
  const { call, writes } = await agents({ ...routes, "GET /api/agent/jobs/j": { status } });
  expect("needs_confirmation" in (await call("delete_agent_job", { id: "j" }))).toBe(ok);
  const outcome = await call("delete_agent_job", { id: "j", confirm: true });
  expect(outcome).toMatchObject(ok ? { ok } : { ok, next: expect.stringContaining("cancel_agent_job") });
  expect(writes()).toHaveLength(Number(ok));
});
