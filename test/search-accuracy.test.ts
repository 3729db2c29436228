import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { searchPhrases } from "../generated/search-phrases.js";
import { packagePath } from "../runtime/core/package.js";
import { session, textOf } from "./support/session.js";
import { countTokens } from "./support/tokens.js";

const catalog = catalogFor(readSettings({}));

/** Model-labelled lines of a goal, a tab, and the tools that would do. */
const goals = readFileSync(packagePath("test/fixtures/search-goals.tsv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"))
  .map(([query, names = ""]) => ({
    query,
    right: names.split(",").map((name) => catalog.require(name).name),
  }));

test("every tool has phrases to be found by, and all phrases belong to a tool", () => {
  expect(Object.keys(searchPhrases).sort()).toEqual(catalog.all.map(({ name }) => name).sort());
});

test("everyday goals find the right tool in a short answer", { timeout: 60_000 }, async () => {
  const { result } = await session();
  let first = 0;
  let topThree = 0;
  let tokens = 0;
  for (const { query, right } of goals) {
    const text = textOf(await result("search_additional_tools", { query, limit: 3 }));
    const { best, already_listed = [], matches } = JSON.parse(text);
    const offered = [...already_listed, ...matches.map(({ name }) => name)];
    if (right.includes(best)) first++;
    if (right.some((name) => offered.includes(name))) topThree++;
    tokens += countTokens(text);
  }
  expect(first / goals.length).toBeGreaterThanOrEqual(0.85);
  expect(topThree / goals.length).toBeGreaterThanOrEqual(0.95);
  expect(tokens / goals.length).toBeLessThanOrEqual(900);
});

test.each([
  ["speech to text", "transcribe_audio"],
  ["turn text into speech", "text_to_speech"],
  ["unload a model", "shutdown_backend"],
  ["make this picture sharper", "upscale_image"],
  ["trascribe a meeting", "transcribe_audio"],
  ["installed engines", "list_backends"],
  ["install an engine", "install_backend"],
  ["turn a model off without deleting it", "set_model_enabled_state"],
])("%s finds %s", async (query, name) => {
  const { call } = await session();
  expect((await call("search_additional_tools", { query })).best).toBe(name);
});
