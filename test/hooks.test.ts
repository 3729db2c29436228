import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { readSettings } from "../app/settings.js";
import { PARTS } from "../app/wiring.js";
import * as steps from "../features/configs/steps.js";
import { deleteModel } from "../generated/operations/delete_model.js";
import { generateImage } from "../generated/operations/generate_image.js";
import { getP2pToken } from "../generated/operations/get_p2p_token.js";
import { getVersion } from "../generated/operations/get_version.js";
import { streamBackendLogs } from "../generated/operations/stream_backend_logs.js";
import { tokenize } from "../generated/operations/tokenize.js";
import { updateModelConfig } from "../generated/operations/update_model_config.js";
import { hook, tool } from "../runtime/core/feature.js";
import { Unchanged } from "../runtime/core/json.js";
import { listen } from "../runtime/mcp/http.js";
import { createServices } from "../runtime/pipeline/services.js";
import { changesAmong, modelsFolder } from "./support/models-folder.js";
import { clientOf, eventually } from "./support/processes.js";
import { png } from "./support/samples.js";
import { isolated, session } from "./support/session.js";
import { models, reply, standIn } from "./support/stand-in.js";

/** Serves the product with these hooks and tools added, every tool listed. */
async function serving({ hooks = [], tools = [], routes = {}, env = {} }) {
  const localai = await standIn({ "GET /v1/models": models("m"), ...routes }, (socket) => socket.close());
  const parts = {
    ...PARTS,
    hooks: async () => [...hooks, ...(await PARTS.hooks())],
    tools: [...PARTS.tools, ...tools],
  };
  const listed = { LOCALAI_MCP_EXPOSED_TOOLS: parts.tools.map(({ name }) => name).join() };
  const server = await listen(
    createServices(parts, readSettings({ ...isolated(localai.url), ...listed, ...env })),
  );
  onTestFinished(() => server.close());
  return { localai, ...(await clientOf(server.url)) };
}

const folder = () => modelsFolder({ "m.yaml": "name: m\n" }).routes;

const trying = (run) =>
  tool({
    name: "try_it",
    description: "A test.",
    effect: "read",
    groups: ["test"],
    input: z.object({}),
    run,
  });

test("hooks on one operation nest, the first outermost", async () => {
  const marking = (mark: string) =>
    hook(tokenize, async ({ request }, next) => {
      const outcome = await next({ request: { ...request, content: request.content + mark } });
      return { ...outcome, note: `${outcome.note ?? ""}${mark}` };
    });
  const { call } = await serving({
    hooks: [marking("a"), marking("b")],
    routes: { "POST /*": ({ json }) => json },
  });
  expect(await call("tokenize", { content: ">" })).toMatchObject({ data: { content: ">ab" }, note: "ba" });
});

test("an operation can both run as a job and make media", async () => {
  const job = { kind: "response", id: "id", poll: "get_response" };
  const { call } = await serving({
    tools: [{ ...generateImage, name: "paint_slowly", job }],
    routes: {
      "POST /*": { id: "j", status: "queued" },
      "GET /v1/responses/j": { status: "completed", data: [{ b64_json: png().toString("base64") }] },
    },
  });
  expect(await call("paint_slowly", { prompt: "p" })).toMatchObject({
    ok: true,
    state: "completed",
    mime_type: "image/png",
  });
});

describe("whatever a feature sends passes policy", () => {
  const WAYS = {
    run: (context) => context.run(getVersion, {}),
    read: (context) => context.read(getVersion, {}),
    callTool: (context) => context.callTool("get_version", {}),
    sendRaw: (context) => context.sendRaw({ method: "GET", path: "/version" }),
    openSocket: (context) => context.openSocket(streamBackendLogs, { model_id: "m" }, { mostMessages: 1 }),
  };

  test.each(Object.keys(WAYS))("%s is refused for a denied operation", async (way) => {
    const env = { LOCALAI_MCP_DENY_TOOLS: "get_version,stream_backend_logs" };
    const { call, localai } = await serving({
      env,
      tools: [trying((_input, context) => WAYS[way](context))],
    });
    let connections = 0;
    localai.server.on("connection", () => connections++);
    expect((await call("try_it")).error).toContain("LOCALAI_MCP_DENY_TOOLS");
    expect(connections).toBe(0);
  });

  test.each([
    // The facts of a confirmation are looked up.
    [{}, "This would delete", changesAmong],
    [{ LOCALAI_MCP_READ_ONLY: "true" }, "read-only", (seen) => seen],
  ])("a tool that claims only to read cannot delete under %j", async (env, cause, forbiddenAmong) => {
    const tools = [trying((_input, context) => context.run(deleteModel, { name: "m" }))];
    const { call, localai } = await serving({ env, tools, routes: folder() });
    expect((await call("try_it")).error).toContain(cause);
    expect(forbiddenAmong(localai.seen)).toEqual([]);
  });

  test.each([
    [steps.putText, { name: "m", text: new Unchanged("name: m\n"), changes: {} }, "/models/edit/m"],
    [steps.putSettings, { request: { name: "m" } }, "/models/import"],
    [steps.queueRemoval, { name: "m" }, "/models/delete/m"],
    [steps.pin, { name: "m", action: "pin" }, "/models/toggle-pinned/m/pin"],
  ])("a hook's inner step %# is refused when read-only, and sent otherwise", async (step, input, path) => {
    const tools = [trying((_input, context) => context.run(step, input))];
    const closed = await serving({ env: { LOCALAI_MCP_READ_ONLY: "true" }, tools, routes: folder() });
    expect((await closed.call("try_it")).error).toContain("LOCALAI_MCP_READ_ONLY");
    expect(closed.localai.seen).toEqual([]);
    const open = await serving({ tools, routes: folder() });
    await open.call("try_it");
    expect(open.localai.seen.map((request) => request.path)).toEqual([path]);
  });

  test.each([deleteModel, getP2pToken])("$name cannot pass as a look-up", async (operation) => {
    const { call, localai } = await serving({
      tools: [trying((_input, context) => context.lookUp(operation, { name: "m" }))],
    });
    expect((await call("try_it")).error).toContain("cannot serve as a look-up");
    expect(localai.seen).toEqual([]);
  });

  test("what a hook adds to the arguments is checked too", async () => {
    const adding = hook(updateModelConfig, (input, next) =>
      next({ ...input, body: { mcp: { stdio: "run" } } }),
    );
    const { call, localai } = await serving({ hooks: [adding], routes: folder() });
    const { error } = await call("update_model_config", { name: "m", body: { threads: 1 }, confirm: true });
    expect(error).toContain("LOCALAI_MCP_ALLOW_COMMAND_CONFIGS");
    expect(localai.requests().filter((request) => !request.startsWith("GET"))).toEqual([]);
  });

  test("inpainting does not fall back on a denied generate_image", async () => {
    const { call, localai, root } = await session(
      { "POST /*": { data: [{ url: "/generated-images/lost.png" }] } },
      { env: { LOCALAI_MCP_DENY_TOOLS: "generate_image" } },
    );
    writeFileSync(join(root, "a.png"), png());
    expect(
      await call("inpaint_image", { model: "m", prompt: "p", image: "a.png", mask: "a.png" }),
    ).toMatchObject({
      ok: false,
      error:
        "The operator has denied generate_image (LOCALAI_MCP_DENY_TOOLS), which inpaint_image needs for this.",
    });
    expect(localai.requests()).toEqual(["POST /v1/images/inpainting", "GET /generated-images/lost.png"]);
  });

  test("a cancelled install is not paused when pausing is denied", async () => {
    const { result, call, localai } = await session(
      {
        ...modelsFolder({}, [{ name: "tiny" }]).routes,
        "POST /*": { uuid: "j" },
        "GET /models/jobs/j": { progress: 5 },
        "GET /version": reply(200, {}),
      },
      { env: { LOCALAI_MCP_DENY_TOOLS: "pause_download", LOCALAI_MCP_MAX_CONCURRENT_CALLS: "1" } },
    );
    const caller = new AbortController();
    const options = { signal: caller.signal, onprogress: () => caller.abort() };
    await expect(result("install_model", { id: "tiny", confirm: true }, options)).rejects.toThrow();
    // With room for one call, the next succeeds only once the install has ended.
    await eventually(async () => expect(await call("get_version")).toMatchObject({ ok: true }));
    expect(changesAmong(localai.seen).map(({ path }) => path)).toEqual(["/models/apply"]);
  });

  test("a task's stored fields are sent back even if they could not be written anew", async () => {
    const cron_parameters = { model: "notes.yaml" };
    const { call, localai } = await session({ "GET /*": { prompt: "p", cron_parameters }, "PUT /*": {} });
    expect((await call("update_agent_task", { id: "t", cron_parameters })).error).toContain("Refused");
    await call("update_agent_task", { id: "t", enabled: false });
    expect(localai.seen.at(-1)?.json).toEqual({ prompt: "p", cron_parameters, enabled: false });
  });
});
