import { describe, expect, test } from "vitest";
import { session } from "./support/session.js";
import { models } from "./support/stand-in.js";

const build = (name, metadata = {}) => ({
  Name: name,
  RunFile: `/${name}/run.sh`,
  Metadata: { name, ...metadata },
});
const aliasOf = (row) => ({ ...row, Name: row.Metadata.alias });
const meta = (name, target) => ({ ...build(name, { meta_backend_for: target }), IsMeta: true });
const entry = (name, more = {}) => ({ name, uri: "oci://image", gallery: { name: "main" }, ...more });

const CPU = build("cpu-llama", { alias: "llama" });
const CUDA = build("cuda-llama", { alias: "llama" });
const LLAMA = { alias: "llama", capabilities: { default: "cpu-llama" } };
const GALLERY = [
  entry("llama", { ...LLAMA, uri: undefined }),
  entry("cpu-llama", LLAMA),
  entry("cuda-llama", LLAMA),
  entry("piper"),
  entry("llama", { ...LLAMA, uri: undefined, gallery: { name: "other" } }),
];

/** A LocalAI that lists the first of `lists`, and moves on to the next with each job. */
async function having(lists, options = {}) {
  const { call, localai } = await session(
    {
      "GET /backends": () => lists[0],
      "GET /backends/available": GALLERY,
      "POST /backends/*": () => {
        if (lists.length > 1) lists.shift();
        return { id: "j" };
      },
      "GET /backends/jobs/j": { processed: true, message: "completed" },
      "GET /v1/models": models("chat", "mine", "loose.gguf"),
      "GET /api/models/config-json/chat": { backend: "llama" },
      "GET /api/models/config-json/mine": { backend: "my-alias" },
    },
    options,
  );
  const sent = () =>
    localai.seen.filter(({ method }) => method === "POST").map(({ path, json }) => json ?? path);
  return { call, sent };
}

const forced = (name) => ({ id: `main@${name}`, force: true });

describe("replacing a backend", () => {
  test.each([
    ["a build", "piper", [build("piper")], "piper"],
    ["an alias", "llama", [CPU, CUDA, aliasOf(CUDA)], "cuda-llama"],
    ["a meta backend", "dev", [CPU, meta("dev", "cpu-llama")], "cpu-llama"],
  ])("by the name of %s asks for gallery@build", async (_kind, name, installed, expected) => {
    const { call, sent } = await having([installed]);
    expect((await call("upgrade_backend", { name })).error).toContain(`replace the folder ${expected}`);
    expect(await call("upgrade_backend", { name, confirm: true })).toMatchObject({ state: "completed" });
    await call("install_backend", { id: name, force: true, confirm: true });
    expect(sent()).toEqual([forced(expected), forced(expected)]);
  });

  test.each([
    ["no gallery has it", build("by-hand"), /No gallery has a build named "by-hand"/],
    ["the gallery has only a meta backend of its name", build("llama"), /No gallery has a build/],
    ["a model needs its hand-set alias", build("piper", { alias: "my-alias" }), /the model mine/],
  ])("is refused when %s", async (_why, row, error) => {
    const { call, sent } = await having([[row]]);
    expect((await call("upgrade_backend", { name: row.Name, confirm: true })).error).toMatch(error);
    expect((await call("install_backend", { id: row.Name, force: true, confirm: true })).error).toMatch(
      error,
    );
    expect(sent()).toEqual([]);
  });

  test("says before and after that an unused alias goes", async () => {
    const { call } = await having([[build("piper", { alias: "unused" })]]);
    expect((await call("upgrade_backend", { name: "piper" })).error).toContain('drop its alias "unused"');
    expect((await call("upgrade_backend", { name: "piper", confirm: true })).note).toContain(
      '"unused" is gone',
    );
  });

  test("works while install_backend is denied", async () => {
    const { call } = await having([[build("piper")]], { env: { LOCALAI_MCP_DENY_TOOLS: "install_backend" } });
    expect(await call("upgrade_backend", { name: "piper", confirm: true })).toMatchObject({ ok: true });
  });

  test("on a cluster keeps LocalAI's own routes and the plain name", async () => {
    const { call, sent } = await having([[{ Name: "piper", nodes: [{ node_name: "w1" }] }]]);
    await call("upgrade_backend", { name: "piper", confirm: true });
    expect((await call("install_backend", { id: "main@piper", confirm: true })).note).toContain("on w1");
    expect(sent()).toEqual(["/backends/upgrade/piper", { id: "piper" }]);
  });
});

describe("install_backend without force", () => {
  test.each(["piper", "main@piper", "PIPER", "main@llama"])("leaves an installed %s alone", async (id) => {
    const { call, sent } = await having([[build("piper"), CPU, aliasOf(CPU)]]);
    expect(await call("install_backend", { id, confirm: true })).toMatchObject({
      ok: true,
      note: expect.stringContaining("already installed"),
    });
    expect(sent()).toEqual([]);
  });

  test.each([
    ["a new build", "piper", [], [{ id: "piper" }]],
    ["a meta backend, by its plain name", "main@llama", [], [{ id: "llama" }]],
    ["a meta backend whose build is gone", "llama", [meta("llama", "cpu-llama")], [{ id: "llama" }]],
    ["a build beside a renamed copy", "piper", [{ ...build("piper"), Name: "old" }], [{ id: "main@piper" }]],
    ["nothing for a later gallery's meta backend", "other@llama", [], []],
  ])("installs %s", async (_what, id, installed, expected) => {
    const { call, sent } = await having([installed]);
    await call("install_backend", { id, confirm: true });
    expect(sent()).toEqual(expected);
  });
});

describe("delete_backend", () => {
  const deletions = (...names) => names.map((name) => `/backends/delete/${name}`);

  test("refuses an alias that two builds share", async () => {
    const { call, sent } = await having([[CPU, CUDA, aliasOf(CUDA)]]);
    const { error } = await call("delete_backend", { name: "llama", confirm: true });
    expect(error).toContain("cpu-llama, cuda-llama. LocalAI runs cuda-llama");
    expect(sent()).toEqual([]);
  });

  test("removes the meta backend that shows once the build is gone, and no other orphan", async () => {
    const stranger = meta("other", "long-gone");
    const { call, sent } = await having([
      [CPU, aliasOf(CPU), stranger],
      [meta("llama", "cpu-llama"), stranger],
      [],
    ]);
    expect(await call("delete_backend", { name: "cpu-llama", wait: false, confirm: true })).toMatchObject({
      ok: true,
    });
    expect(sent()).toEqual(deletions("cpu-llama", "llama"));
  });

  test("goes on when the alias removed only a stale meta backend", async () => {
    const dev = meta("dev", "cpu-llama");
    const all = [CPU, aliasOf(CPU), dev];
    const { call, sent } = await having([all, all, [dev], []]);
    await call("delete_backend", { name: "llama", confirm: true });
    expect(sent()).toEqual(deletions("llama", "cpu-llama", "dev"));
  });

  test.each([
    [
      [CPU, aliasOf(CPU), meta("dev", "cpu-llama")],
      /folders cpu-llama and dev, .* the model chat cannot load/,
    ],
    [[CPU, CUDA, aliasOf(CPU)], /folder cpu-llama, which leaves the alias llama to cuda-llama. No model/],
  ])("states what goes and what needs it", async (installed, facts) => {
    const { call, sent } = await having([installed]);
    expect((await call("delete_backend", { name: "cpu-llama" })).needs_confirmation.would).toMatch(facts);
    expect(sent()).toEqual([]);
  });
});
