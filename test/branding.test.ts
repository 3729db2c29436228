import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dataUri, png } from "./support/samples.js";
import { session } from "./support/session.js";
import { NO_SUCH_ROUTE, reply } from "./support/stand-in.js";

const UPLOAD = { kind: "logo", file: dataUri("image/png", png()) };
const CHANGES = [
  ["set_branding", { instance_name: "Mine" }],
  ["upload_branding_asset", UPLOAD],
  ["reset_branding_asset", { kind: "logo", confirm: true }],
];

/** A LocalAI that accepts `live`, and soon after each write goes back to `atStart` plus any `stored` list. */
async function keyed({ live, atStart = [], stored = undefined, hidesSettings = false }) {
  const state = { live, stored };
  const write = ({ json }) => {
    state.stored = json?.api_keys ?? state.stored;
    if (state.stored) setTimeout(() => Object.assign(state, { live: [...atStart, ...state.stored] }), 0);
    return { success: true };
  };
  const settings = (request, response) =>
    state.live.length > 0 && !state.live.includes("key-ours")
      ? reply(401, { error: "unauthorized" })(request, response)
      : { api_keys: state.live };
  const { call } = await session({
    "GET /api/settings": hidesSettings ? NO_SUCH_ROUTE : settings,
    "GET /api/auth/status": () => ({ staticApiKeyRequired: state.live.length > 0 }),
    "POST /api/*": write,
    "DELETE /api/*": write,
  });
  const checked = async (name, input) => {
    const outcome = await call(name, input);
    expect(JSON.stringify(outcome)).not.toContain("key-");
    return outcome;
  };
  return { state, call: checked };
}

test.each(CHANGES)("%s turns authentication on again, and says so", async (name, input) => {
  const { call, state } = await keyed({ live: ["key-ours"], stored: [] });
  expect(await call(name, input)).toMatchObject({
    ok: true,
    note: expect.stringContaining("authentication off"),
  });
  expect(state.live).toEqual(["key-ours"]);
});

test.each([[[]], [["key-ours"]]])("with the keys %j and no stored list, none is stored", async (live) => {
  const { call, state } = await keyed({ live });
  const { ok, note } = await call("set_branding", { instance_name: "Mine" });
  expect([ok, note, state.stored]).toEqual([true, undefined, undefined]);
});

test("a revoked key that the settings still hold is revoked again", async () => {
  const { call, state } = await keyed({ live: ["key-ours"], stored: ["key-ours", "key-old"] });
  expect((await call("set_branding", { instance_name: "Mine" })).note).toContain("revoked");
  expect(state.live).toEqual(["key-ours"]);
});

test.each([
  [{ atStart: ["key-ours", "key-old"] }, "accepted a revoked API key again"],
  [{ atStart: ["key-old"] }, "now refuses ours"],
  [{ hidesSettings: true }, "authentication off"],
])("what cannot be undone fails, and says how to mend it: %j", async (server, harm) => {
  const { call } = await keyed({ live: ["key-ours"], stored: [], ...server });
  const { ok, error } = await call("upload_branding_asset", UPLOAD);
  expect(ok).toBe(false);
  expect(error).toMatch(new RegExp(`^The branding was changed.*${harm}.*Save api_keys.json`));
});

test("changes at the same time leave the keys as they were", async () => {
  const { call, state } = await keyed({ live: ["key-ours"], stored: [] });
  const outcomes = await Promise.all(CHANGES.map(([name, input]) => call(name, input)));
  expect(outcomes.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(state.live).toEqual(["key-ours"]);
});

test("an upload saves the picture that it replaces, or does not replace it", async () => {
  const { call, localai } = await session({
    "GET /branding/asset/logo": reply(200, png(8), "image/png"),
    "POST /api/branding/asset/logo": {},
  });
  const [, path] = /saved as (.*)\.$/.exec((await call("upload_branding_asset", UPLOAD)).note);
  expect(readFileSync(path)).toEqual(png(8));

  localai.routes["GET /branding/asset/logo"] = reply(500, { error: "disk" });
  expect((await call("upload_branding_asset", UPLOAD)).error).toContain("not replaced");
  expect(localai.requests().filter((request) => request.startsWith("POST"))).toHaveLength(1);
});
