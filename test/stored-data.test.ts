import { describe, expect, test } from "vitest";
import { dataUri, png, wav } from "./support/samples.js";
import { session } from "./support/session.js";
import { models } from "./support/stand-in.js";

describe("shutdown_backend", () => {
  const loaded = (entry) =>
    session({
      "GET /system": { loaded_models: [entry] },
      "GET /v1/models": models("bare"),
      "POST /backend/shutdown": {},
    });

  test.each([
    [{ id: "notes" }, 'everything in the vector store "notes"'],
    [{ id: "configured", backend: "local-store" }, "everything in the vector store"],
    [{ id: "localai-face-biometrics" }, "every enrolled face"],
    [{ id: "localai-voice-biometrics" }, "every enrolled speaker"],
    [{ id: "router-corpus-smart" }, 'router "smart" ignore its examples'],
  ])("asks before it empties %j", async (entry, words) => {
    const { call, localai } = await loaded(entry);
    const request = { model: entry.id };
    expect((await call("shutdown_backend", { request })).needs_confirmation.would).toContain(words);
    expect(localai.requests()).not.toContain("POST /backend/shutdown");
    expect(await call("shutdown_backend", { request, confirm: true })).toMatchObject({ ok: true });
  });

  test.each([
    { id: "chat", backend: "llama-cpp" },
    { id: "bare" },
    { id: "unlisted.Q4.gguf" },
    { id: "lasting", backend: "valkey-store" },
    { id: "router-cache-smart" },
  ])("does not ask for %j", async (entry) => {
    const { call } = await loaded(entry);
    expect(await call("shutdown_backend", { model: entry.id })).toMatchObject({ ok: true });
  });
});

describe.each([
  ["register_face", "face", { img: dataUri("image/png", png()) }],
  ["register_speaker", "voice", { audio: dataUri("audio/wav", wav(0.1)) }],
])("%s", (tool, route, file) => {
  const request = { model: "m", name: "Bob", ...file };
  const enrolled = (match, env = {}) =>
    session(
      {
        "GET /v1/models": models("m"),
        [`POST /v1/${route}/identify`]: { matches: [match] },
        [`POST /v1/${route}/register`]: { id: "new" },
      },
      { env },
    );

  test.each([
    { name: "Ann", distance: 1e-7 },
    { name: "Bob", distance: 0, labels: { desk: "4" } },
  ])("asks before it replaces %j", async (match) => {
    const { call, localai } = await enrolled(match);
    expect((await call(tool, { request })).needs_confirmation.would).toContain(
      `enrolment of "${match.name}"`,
    );
    expect(localai.requests()).not.toContain(`POST /v1/${route}/register`);
    expect((await call(tool, { request, confirm: true })).note).toContain("replaced");
  });

  test.each([
    { name: "Ann", distance: 0.01 },
    { name: "Bob", distance: 0 },
  ])("does not ask beside %j, even where identifying is denied", async (match) => {
    const { call } = await enrolled(match, { LOCALAI_MCP_DENY_TOOLS: "identify_face,identify_speaker" });
    expect(await call(tool, { request })).toMatchObject({ ok: true });
  });
});

describe("a vector store", () => {
  const request = { store: "notes", keys: [[1], [2]] };
  const holding = (values) => session({ "POST /stores/get": { values }, "POST /stores/*": {} });

  test("says how many entries were replaced or deleted", async () => {
    const { call } = await holding(["old"]);
    expect((await call("store_vectors", { ...request, values: ["a", "b"] })).data).toEqual({ replaced: 1 });
    expect((await call("delete_stored_vectors", { request })).error).toContain("remove 1 entry from");
    expect((await call("delete_stored_vectors", { request, confirm: true })).data).toEqual({ deleted: 1 });
  });

  test("fails to delete what it does not hold", async () => {
    const { call, localai } = await holding([]);
    expect((await call("delete_stored_vectors", { request, confirm: true })).error).toContain(
      "None of these",
    );
    expect(localai.requests()).toEqual(["POST /stores/get"]);
  });
});

test("clear_router_examples names the routers that share the examples", async () => {
  const knn = { store_name: "shared" };
  const routers = [
    { name: "a", knn },
    { name: "b", knn },
    { name: "c", knn: { store_name: "c" } },
  ];
  const { call } = await session({
    "GET /api/middleware/status": { router: { models: routers } },
    "DELETE /*": {},
  });
  expect((await call("clear_router_examples", { name: "a" })).error).toContain('also the examples of "b" (');
  expect((await call("clear_router_examples", { name: "a", confirm: true })).note).toContain('of "b".');
  expect((await call("clear_router_examples", { name: "c" })).error).not.toContain("also");
});
