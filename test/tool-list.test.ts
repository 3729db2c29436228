import { describe, expect, test } from "vitest";
import { readSettings } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { operations } from "../generated/catalog.js";
import { session } from "./support/session.js";
import { countTokens } from "./support/tokens.js";

const HELPERS = [
  "list_additional_tools",
  "search_additional_tools",
  "execute_additional_tool",
  "server_health",
  "schema_audit",
];
const everyTool = catalogFor(readSettings({})).all.map(({ name }) => name);

async function listed(env = {}) {
  const { client, localai } = await session({}, { env });
  const { tools } = await client.listTools();
  expect(localai.seen).toEqual([]);
  return tools;
}

const names = (tools) => tools.map(({ name }) => name).sort();
const tokens = (tools) =>
  tools.reduce(
    (sum, { name, description, inputSchema }) =>
      sum + countTokens(JSON.stringify({ name, description, inputSchema })),
    0,
  );

function portabilityProblems(schema, path) {
  const { type, description: _, enum: choices, items, properties, required = [], ...others } = schema;
  return [
    ...Object.keys(others).map((keyword) => `${path} uses ${keyword}`),
    ...(typeof type === "string" ? [] : [`${path} has no single type`]),
    ...(choices && type !== "string" ? [`${path} has an enum that is not of strings`] : []),
    ...(type === "array" ? portabilityProblems(items ?? {}, `${path}[]`) : []),
    ...required.filter((name) => !properties?.[name]).map((name) => `${path} requires the absent ${name}`),
    ...Object.entries(properties ?? {}).flatMap(([name, field]) =>
      portabilityProblems(field, `${path}.${name}`),
    ),
  ];
}

test("LocalAI's Swagger is covered exactly: 114 paths, 123 operations, 123 names", () => {
  const documented = operations.filter(({ documentedPath }) => documentedPath);
  expect(new Set(documented.map(({ documentedPath }) => documentedPath)).size).toBe(114);
  expect(new Set(documented.map(({ method, documentedPath }) => `${method} ${documentedPath}`)).size).toBe(
    123,
  );
  expect(new Set(documented.map(({ name }) => name)).size).toBe(123);
});

test("the default list is these 25 tools, within 2,500 tokens", async () => {
  const tools = await listed();
  const defaults = `get_system_info get_metrics get_token_metrics list_models list_model_capabilities
    get_backend_monitor chat complete_text generate_image inpaint_image generate_sound generate_video
    text_to_speech text_to_speech_with_voice list_voice_profiles create_voice_profile analyze_voice
    verify_speakers generate_3d_asset remesh_3d_asset`.split(/\s+/);
  expect(names(tools)).toEqual([...defaults, ...HELPERS].sort());
  expect(tokens(tools)).toBeLessThanOrEqual(2500);
});

test.each(["none", "gateway-only", " None "])(
  "%j lists the five helpers, within 400 tokens",
  async (word) => {
    const tools = await listed({ LOCALAI_MCP_EXPOSED_TOOLS: word });
    expect(names(tools)).toEqual(HELPERS.toSorted());
    expect(tokens(tools)).toBeLessThanOrEqual(400);
  },
);

test("* lists the 123 and the helpers", async () => {
  expect(await listed({ LOCALAI_MCP_EXPOSED_TOOLS: "*" })).toHaveLength(128);
});

test("exposure takes names, aliases and groups, however they are spaced", async () => {
  const tools = await listed({ LOCALAI_MCP_EXPOSED_TOOLS: "Embed, gallery_search ,3d," });
  const expected = ["embed", "list_installable_models", "generate_3d_asset", "remesh_3d_asset", ...HELPERS];
  expect(names(tools)).toEqual(expected.sort());
});

describe("every tool", () => {
  const all = () => listed({ LOCALAI_MCP_EXPOSED_TOOLS: everyTool.join() });

  test("has a schema that every host accepts", async () => {
    const tools = await all();
    expect(tools).toHaveLength(everyTool.length);
    expect(tools.flatMap(({ name, inputSchema }) => portabilityProblems(inputSchema, name))).toEqual([]);
    expect(tools.filter(({ inputSchema }) => !inputSchema.properties)).toEqual([]);
    expect(tools.filter(({ outputSchema }) => outputSchema)).toEqual([]);
  });

  test("has a short name and description, and explicit hints", async () => {
    for (const { name, description, annotations } of await all()) {
      expect(name).toMatch(/^[a-z][a-z0-9_]{0,39}$/);
      expect(description?.length, name).toBeLessThan(400);
      expect(Object.keys(annotations ?? {})).toEqual(
        expect.arrayContaining(["readOnlyHint", "destructiveHint", "openWorldHint"]),
      );
    }
  });

  test("is annotated by its effect", async () => {
    const hints = Object.fromEntries((await all()).map(({ name, annotations }) => [name, annotations]));
    expect(hints.list_models).toMatchObject({ readOnlyHint: true, destructiveHint: false });
    expect(hints.preload_model).toMatchObject({ readOnlyHint: false, destructiveHint: false });
    expect(hints.delete_model).toMatchObject({ readOnlyHint: false, destructiveHint: true });
    expect(hints.execute_additional_tool).toMatchObject({ readOnlyHint: false, destructiveHint: true });
  });
});

test("everyday holds what most people use, and default can be added to", async () => {
  const everyday = await listed({ LOCALAI_MCP_EXPOSED_TOOLS: "everyday" });
  const wanted =
    `chat generate_image inpaint_image upscale_image text_to_speech transcribe_audio generate_video
    generate_sound list_files list_outputs regenerate show_file delete_outputs ask_document list_models get_result
    cancel_result list_model_capabilities`.split(/\s+/);
  expect(names(everyday)).toEqual([...wanted, ...HELPERS].sort());
  expect(tokens(everyday)).toBeLessThanOrEqual(2500);
  const more = await listed({ LOCALAI_MCP_EXPOSED_TOOLS: "default,transcribe_audio" });
  expect(names(more)).toEqual([...names(await listed()), "transcribe_audio"].sort());
});

test.each([
  ["default", / Run get_result or cancel_result through execute_additional_tool\.$/],
  ["everyday", /Call get_result with \{"result_id":"call-\w+"\}\. cancel_result stops it\.$/],
])("advice names a tool in the way that it can be called under %s", async (list, advice) => {
  const env = { LOCALAI_MCP_EXPOSED_TOOLS: list, LOCALAI_MCP_WAIT_SECONDS: "0.05" };
  const { call } = await session({ "POST /*": () => new Promise(() => {}) }, { env });
  expect((await call("generate_image", { prompt: "p" })).next).toMatch(advice);
});

test("the gateway runs a listed tool only for an argument that the list does not show", async () => {
  const { call, localai } = await session({ "POST /*": {} });
  const through = (input) =>
    call("execute_additional_tool", { tool_name: "complete_text", arguments: input });
  expect((await through({ prompt: "p" })).next).toBe("Call it directly.");
  expect((await through({ prompt: "p", confirm: true })).ok).toBe(true);
  expect(localai.seen).toHaveLength(1);
});
