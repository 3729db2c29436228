import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { usableRecipes } from "../features/recipes/recipes.js";
import { SearchIndex } from "../features/search/search-index.js";
import { changesNothing } from "../runtime/core/tool.js";
import { session } from "./support/session.js";

const catalog = catalogFor(readSettings({}));

async function searcher(env = {}, transport: "http" | "stdio" = "http") {
  const { call } = await session({}, { env, transport });
  return (query: string, limit?: number) => call("search_additional_tools", { query, limit });
}

const namesIn = ({ already_listed = [], matches }): string[] => [
  ...new Set([...already_listed, ...matches.map(({ name }) => name)]),
];

describe("a goal", () => {
  test.each(["http", "stdio"] as const)("gives a few tools, ready to call, over %s", async (transport) => {
    const answer = await (await searcher({}, transport))("please unload the model from memory");
    const tool = catalog.require("shutdown_backend");
    expect(answer).toMatchObject({ ok: true, query: "please unload the model from memory", best: tool.name });
    expect(answer.matches[0]).toEqual({
      name: tool.name,
      description: tool.description,
      tags: tool.groups,
      input_schema: tool.advertisedSchema,
    });
    expect(answer.count).toBe(answer.matches.length);
    expect(namesIn(answer).length).toBeLessThanOrEqual(3);
  });

  test("names a listed tool apart, and describes it once it is hidden", async () => {
    const goal = "make a video from a prompt";
    const listed = await (await searcher())(goal);
    expect(listed.best).toBe("generate_video");
    expect(listed.already_listed).toContain("generate_video");
    expect(listed.matches.map(({ name }) => name)).not.toContain("generate_video");

    const hidden = await (await searcher({ LOCALAI_MCP_EXPOSED_TOOLS: "none" }))(goal);
    expect(hidden.matches[0].name).toBe("generate_video");
    expect(hidden).not.toHaveProperty("already_listed");
  });

  test("gives as many tools as the limit allows", async () => {
    const search = await searcher();
    for (const limit of [1, 2, 8, 20]) expect(namesIn(await search("backend", limit))).toHaveLength(limit);
    expect(await search("backend", 21)).toMatchObject({ ok: false, validation_errors: [expect.anything()] });
  });

  test.each([
    ["speak a text aloud", "text_to_speech"],
    ["remove echo from a recording", "transform_audio"],
    ["token counts by model", "get_token_metrics"],
  ])("puts the main tool before its twin: %s", async (goal, main) => {
    expect((await (await searcher())(goal)).best).toBe(main);
  });

  test("finds nothing in nonsense", async () => {
    const search = await searcher();
    for (const goal of [
      "xyzzy plugh",
      "?!",
      "the of and",
      "what is the weather in Paris",
      "banana submarine",
    ]) {
      const answer = await search(goal);
      expect(answer, goal).toMatchObject({
        ok: true,
        query: goal,
        count: 0,
        matches: [],
        note: expect.any(String),
      });
    }
  });

  test("is cut when very long", async () => {
    const answer = await (await searcher())("enlarge a picture ".repeat(5000));
    expect(answer.best).toBe("upscale_image");
    expect(answer.query).toHaveLength(300);
  });
});

describe("an exact name", () => {
  test("gives that tool alone with every field, for each name and alias", async () => {
    const search = await searcher();
    for (const tool of catalog.all) {
      for (const name of [tool.name, ...(tool.aliases ?? [])]) {
        const { best, matches } = await search(name);
        expect(best).toBe(tool.name);
        expect(matches.map(({ input_schema }) => input_schema)).toEqual([tool.inputSchema]);
      }
    }
  });

  test("may be typed in any case and with any separators", async () => {
    const search = await searcher();
    for (const name of [" Gallery Search ", "GALLERY-SEARCH", "gallerySearch", "`gallery_search()`"]) {
      expect((await search(name)).matches).toMatchObject([
        { name: "list_installable_models", aliases: ["gallery_search"] },
      ]);
    }
  });

  test("stays first when a limit asks for more", async () => {
    const { matches } = await (await searcher())("transform_audio_alternate", 2);
    expect(matches).toHaveLength(2);
    expect(matches[0].name).toBe("transform_audio_alternate");
  });
});

describe("a recipe", () => {
  test("is found by its name", async () => {
    const search = await searcher();
    for (const { name } of await usableRecipes(catalog)) {
      expect((await search(name)).recipes).toMatchObject([{ name, steps: expect.stringContaining(name) }]);
    }
  });

  test("is mentioned only when it fits", async () => {
    const search = await searcher();
    expect((await search("troubleshoot a broken model")).recipes).toMatchObject([{ name: "diagnose_model" }]);
    for (const goal of ["unload a model", "make a picture", "uninstall an engine", "get_model_config"]) {
      expect(await search(goal), goal).not.toHaveProperty("recipes");
    }
  });

  test("is left out when one of its tools is denied", async () => {
    const search = await searcher({ LOCALAI_MCP_DENY_TOOLS: "get_resources" });
    expect(await search("system_status")).not.toHaveProperty("recipes");
  });
});

describe("policy", () => {
  test("a denied tool is found by no name or goal", async () => {
    const search = await searcher({ LOCALAI_MCP_DENY_TOOLS: "preload_model" });
    for (const goal of ["preload_model", "load_model", "load a model into memory now"]) {
      expect(namesIn(await search(goal, 20))).not.toContain("preload_model");
    }
  });

  test("read-only finds no tool that changes anything", async () => {
    const search = await searcher({ LOCALAI_MCP_READ_ONLY: "true" });
    const changing = catalog.all.filter((tool) => !changesNothing(tool) && !tool.dispatches);
    const found = new Set<string>();
    for (const { name } of changing) for (const match of namesIn(await search(name, 20))) found.add(match);
    expect(found).toContain("list_models");
    expect(changing.map(({ name }) => name).filter((name) => found.has(name))).toEqual([]);
  });
});

describe("among our tools, one with only a name and a description", () => {
  const index = new SearchIndex([
    ...catalog.all,
    { name: "git_commit", description: "Records changes to the repository" },
    { name: "createDirectory", description: "Make a new directory, with its parents." },
    { name: "remove-sticker", description: "Takes a sticker away." },
    { name: "add-sticker", description: "Puts a sticker on." },
    { name: "yaml_to_toml", description: "" },
    { name: "toml_to_yaml", description: "" },
  ]);

  test.each([
    ["a word of its name", "commit my work", "git_commit"],
    ["a name in camel case", "create a directory called notes", "createDirectory"],
    ["a synonym", "get rid of the sticker", "remove-sticker"],
    ["a verb apart from its particle", "throw that sticker out", "remove-sticker"],
    ["swapped letters", "new direcotry", "createDirectory"],
    ["a dropped letter", "comit", "git_commit"],
    ["direction", "turn this toml into yaml", "toml_to_yaml"],
    ["direction, said backwards", "toml from my yaml", "yaml_to_toml"],
  ])("is found by %s", (_how, goal, name) => {
    expect(index.search(goal)[0]?.item.name).toBe(name);
  });

  test("any goal gives positive scores in falling order", () => {
    const word = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("constructor", "to", "off", "model"),
    );
    const property = fc.property(fc.array(word), (words) => {
      const scores = index.search(words.join(" ")).map(({ score }) => score);
      expect(scores.every((score, at) => score > 0 && score <= (scores[at - 1] ?? score))).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });
});
