import { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { fileNameFor } from "../features/turns.js";
import { modelsFolder } from "./support/models-folder.js";
import { connect, scratchFolder, session } from "./support/session.js";
import { type Handler, models, reply, standIn } from "./support/stand-in.js";

const SECRET = "correct-horse-battery";
const MINE = `# Mine.\nname: m\ncontext_size: 512\nengine_args:\n  api_key: ${SECRET}\n`;

async function withFolder(initial = { "m.yaml": MINE }, env = {}) {
  const { files, routes } = modelsFolder(initial);
  return { files, ...(await session(routes, { env })) };
}

describe("edits at once, through two processes", () => {
  async function twoWorkers(url: string) {
    const env = { LOCALAI_MCP_OUTPUT_DIR: scratchFolder() };
    return Promise.all([0, 1].map(() => connect(url, { env, transport: "stdio" })));
  }
  const numbers = Array.from({ length: 20 }, (_, at) => at);

  test("to one config lose none", async () => {
    const { files, routes } = modelsFolder({ "m.yaml": MINE });
    const workers = await twoWorkers((await standIn(routes)).url);
    await Promise.all(
      numbers.map((at) =>
        workers[at % 2].call("update_model_config", { name: "m", body: { [`s${at}`]: at }, confirm: true }),
      ),
    );
    expect(files.get("m.yaml")?.match(/^s\d+:/gm)).toHaveLength(20);
  });

  test("to one task lose none", async () => {
    let task: object = { id: "t" };
    const localai = await standIn({
      "GET /api/agent/tasks/t": async () => {
        const read = task;
        await sleep(10);
        return read;
      },
      "PUT /api/agent/tasks/t": ({ json }) => {
        task = json;
        return {};
      },
    });
    const [one, other] = await twoWorkers(localai.url);
    for (const round of numbers) {
      const [description, prompt] = [`d${round}`, `p${round}`];
      await Promise.all([
        one.call("update_agent_task", { id: "t", description }),
        other.call("update_agent_task", { id: "t", prompt }),
      ]);
      expect(task).toMatchObject({ description, prompt });
    }
  });
});

test("an edit that hangs holds up no other model's", async () => {
  const { call, localai, files } = await withFolder({ "m.yaml": MINE, "other.yaml": "name: other\n" });
  let release = () => {};
  const write = localai.routes["POST /models/edit/*"] as Handler;
  localai.routes["POST /models/edit/m"] = async (...request) => {
    await new Promise<void>((resolve) => {
      release = resolve;
    });
    return write(...request);
  };
  const hung = call("update_model_config", { name: "m", body: { threads: 1 }, confirm: true });
  await expect.poll(localai.requests).toContain("POST /models/edit/m");
  await call("update_model_config", { name: "other", body: { threads: 2 }, confirm: true });
  expect(files.get("other.yaml")).toBe("name: other\nthreads: 2\n");
  release();
  expect(await hung).toMatchObject({ ok: true });
});

test("the turn of a process that died is taken over", async () => {
  const { call, localai, outputDir } = await withFolder();
  const ticket = join(
    outputDir,
    ".turns",
    `${fileNameFor('the model "m"', { settings: { baseUrl: localai.url } })}.dead`,
  );
  mkdirSync(join(outputDir, ".turns"), { recursive: true });
  writeFileSync(ticket, "");
  const edit = call("update_model_config", { name: "m", body: { threads: 1 }, confirm: true });
  await sleep(300);
  expect(localai.requests()).not.toContain("POST /models/edit/m");
  utimesSync(ticket, 0, 0);
  expect(await edit).toMatchObject({ ok: true });
});

describe("a kept config", () => {
  test("comes back whole, by version, and no confirmation shows its secret", async () => {
    const { call, files } = await withFolder();
    await call("update_model_config", {
      name: "m",
      body: { engine_args: { api_key: "another-secret-1" } },
      confirm: true,
    });
    await call("delete_model", { name: "m", confirm: true });
    expect((await call("restore_model_config", { name: "m" })).error).toMatch(
      /before delete_model.*api_key "\[hidden secret\]".*Other versions: 2 \(before update_model_config/,
    );
    expect(JSON.stringify(await call("restore_model_config", { name: "m", version: 2 }))).not.toContain(
      SECRET,
    );
    await call("restore_model_config", { name: "m", version: 2, confirm: true });
    expect(files.get("m.yaml")).toBe(MINE);
    expect((await call("restore_model_config", { name: "m" })).error).toContain(
      'api_key "[hidden secret]" → "[hidden secret]"',
    );
  });

  test("is out of reach of file arguments, resources and other users", async () => {
    const { call, client, outputDir } = await withFolder();
    await call("delete_model", { name: "m", confirm: true });
    const kept =
      readdirSync(outputDir, { recursive: true, encoding: "utf8" }).find((path) => path.endsWith(".json")) ??
      "";
    expect(kept).toMatch(/^\.configs\//);
    expect(statSync(join(outputDir, ".configs")).mode & 0o077).toBe(0);
    const upload = await call("upload_branding_asset", { kind: "logo", file: join(outputDir, kept) });
    expect(upload.error).toContain("Dotfiles and other folders are off limits");
    await expect(client.readResource({ uri: `localai-mcp://output/${kept}` })).rejects.toThrow();
  });

  test("in format 1 is restored", async () => {
    const { call, files, localai, outputDir } = await withFolder({});
    const folder = join(outputDir, ".configs", fileNameFor("m", { settings: { baseUrl: localai.url } }));
    mkdirSync(folder, { recursive: true });
    const record = {
      format: 1,
      name: "m",
      kept_at: "2027-01-02T10:00:00.000Z",
      tool: "delete_model",
      text: MINE,
    };
    writeFileSync(
      join(folder, "2027-01-02T100000.000Z-0123456789abcdef01234567.json"),
      JSON.stringify(record),
    );
    await call("restore_model_config", { name: "m", confirm: true });
    expect(files.get("m.yaml")).toBe(MINE);
    expect(fileNameFor("m", { settings: { baseUrl: "http://localai:8080" } })).toBe(
      "e4cb96f579f7066dc874056b58602742",
    );
  });

  test("that cannot be written stops an install over it, but not a deletion", async () => {
    const blocked = join(scratchFolder(), "file");
    writeFileSync(blocked, "");
    const { call, localai } = await withFolder(undefined, { LOCALAI_MCP_OUTPUT_DIR: blocked });
    localai.routes["GET /models/available"] = [{ name: "m" }];
    expect((await call("install_model", { id: "m", confirm: true })).error).toContain("could not be kept");
    expect(localai.requests()).not.toContain("POST /models/apply");
    expect(await call("delete_model", { name: "m", confirm: true })).toMatchObject({
      ok: true,
      note: expect.stringContaining("could not be kept"),
    });
  });
});

describe("a long number", () => {
  const fields = { fields: [{ path: "parameters.seed", go_type: "*int" }] };

  test.each(["http", "stdio"] as const)("reaches the config with every digit over %s", async (transport) => {
    const { files, routes } = modelsFolder({ "m.yaml": "name: m\n" });
    const { client, call } = await session(
      { ...routes, "GET /api/models/config-metadata": fields },
      { transport },
    );
    const send = (input: unknown) =>
      client.callTool({
        name: "execute_additional_tool",
        arguments: { tool_name: "update_model_config", arguments: input },
      });

    await send('{"name":"m","body":{"parameters.seed":1234567890123456789},"confirm":true}');
    expect(files.get("m.yaml")).toBe("name: m\nparameters:\n  seed: 1234567890123456789\n");
    // These are the digits that a JavaScript client puts on the wire.
    await send({ name: "m", body: { parameters: { seed: 2 ** 60 } }, confirm: true });
    expect(files.get("m.yaml")).toContain("seed: 1152921504606847000\n");
    const rounded = await call("update_model_config", {
      name: "m",
      body: { "parameters.seed": 1.5e21 },
      confirm: true,
    });
    expect(rounded.next).toBe("Give its digits as text, in quotes.");
  });

  test("in an answer keeps every digit, and text that looks like one is left alone", async () => {
    const json =
      '{"seed":1234567890123456789,"a":"x:1234567890123456789","b":[1234567890123456,0.12345678901234567]}';
    const { call } = await session({ "GET /api/models/config-json/m": reply(200, Buffer.from(json)) });
    expect((await call("get_model_config", { name: "m" })).data).toEqual({
      ...JSON.parse(json),
      seed: "1234567890123456789",
    });
  });
});

test("a write that LocalAI reports as failed, because another model's download did, is reported as saved", async () => {
  const { call, localai } = await withFolder();
  localai.routes["POST /models/edit/m"] = reply(500, { error: "preload after edit: 404" });
  expect(await call("update_model_config", { name: "m", body: { threads: 1 }, confirm: true })).toMatchObject(
    {
      ok: true,
      note: expect.stringMatching(/is saved, but .* preload after edit/),
    },
  );
});

test("a deletion shows no secret that looks like a path", async () => {
  const options =
    'options: ["aws_secret_access_key:wJalrXUtnFEMI/K7MDENG", "base_url:https://bob:pw02x@h.test/v1", "vae_path:v.bin"]\n';
  const { call } = await withFolder({ "m.yaml": `name: m\n${options}`, "n.yaml": `name: n\n${options}` });
  expect((await call("delete_model", { name: "m" })).error).toContain("These files stay, for n: v.bin. Its");
});

test("a deletion that LocalAI calls failed, because another model's download did, is reported as done", async () => {
  const { call, localai } = await withFolder();
  localai.routes["GET /models/jobs/deletion"] = { processed: true, error: "failed to download url" };
  expect(await call("delete_model", { name: "m", confirm: true })).toMatchObject({
    ok: true,
    state: "completed",
  });
});

test("a file that a queued deletion will take cannot be put to use", async () => {
  const { call, localai } = await withFolder({
    "m.yaml": "name: m\nmmproj: p.gguf\n",
    "n.yaml": "name: n\n",
  });
  localai.routes["GET /models/jobs/deletion"] = { message: "queued" };
  await call("delete_model", { name: "m", wait: false, confirm: true });
  const use = () =>
    call("update_model_config", { name: "n", body: { draft_model: "p.gguf" }, confirm: true });
  expect((await use()).error).toContain("still going to write or delete the file p.gguf");
  localai.routes["GET /models/jobs/deletion"] = { processed: true };
  expect(await use()).toMatchObject({ ok: true });
});

test("an install is refused under a name whose file cannot be looked for", async () => {
  const { call, localai } = await withFolder({ "c++.yaml": MINE });
  localai.routes["GET /models/available"] = [{ name: "a" }];
  expect((await call("install_model", { id: "a", name: "c++", confirm: true })).error).toContain(
    "cannot be asked whether",
  );
});

test.each([
  [{}, "LOCALAI_MCP_ALLOW_COMMAND_CONFIGS"],
  [
    { LOCALAI_MCP_ALLOW_COMMAND_CONFIGS: "true", LOCALAI_MCP_DENY_TOOLS: "create_model_config" },
    "denied create_model_config",
  ],
])("restoring is no way round policy: %j", async (env, error) => {
  const { call, files } = await withFolder({ "m.yaml": "name: m\nmcp:\n  stdio: run this\n" }, env);
  await call("delete_model", { name: "m", confirm: true });
  expect((await call("restore_model_config", { name: "m", confirm: true })).error).toContain(error);
  expect(files.has("m.yaml")).toBe(false);
});

test("where configs cannot be read, LocalAI's own rewrite needs consent", async () => {
  const route = "PUT /models/toggle-pinned/m/pin";
  const { call, localai } = await session({ "GET /v1/models": models("m"), [route]: { success: true } });
  expect((await call("set_model_pin_state", { name: "m", action: "pin" })).error).toContain(
    "LOCALAI_DISABLE_WEBUI",
  );
  expect(localai.requests()).not.toContain(route);
  expect(await call("set_model_pin_state", { name: "m", action: "pin", confirm: true })).toMatchObject({
    ok: true,
  });
});
