import Ajv from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readSettings } from "../app/settings.js";
import { catalogFor } from "../app/wiring.js";
import { isCron } from "../features/agents/cron.js";
import { operations } from "../generated/catalog.js";
import { chat } from "../generated/operations/chat.js";
import { escapePathValue } from "../runtime/localai/request.js";
import { repairArguments } from "../runtime/pipeline/repair.js";
import { modelsFolder } from "./support/models-folder.js";
import { session } from "./support/session.js";
import { models, reply } from "./support/stand-in.js";

const messages = [{ role: "user", content: "hi" }];
const anything = { "POST /*": {}, "PUT /*": {}, "PATCH /*": {}, "GET /api/*": [] };
const anyPost = { "POST /*": {} };
/** What is added to a chat that names neither. */
const settled = { model: "chat", seed: expect.any(Number) };

describe("slips with one meaning are repaired", () => {
  test.each([
    ["an object sent as text", { request: JSON.stringify({ messages }) }, { messages }],
    ["an array sent as text", { request: { messages: JSON.stringify(messages) } }, { messages }],
    ["a forgotten wrapper", { model: "m", messages }, { model: "m", messages }],
    ["a half-forgotten wrapper", { model: "m", request: { messages } }, { model: "m", messages }],
    [
      "null, empty and zero optionals",
      { request: { messages, model: "", seed: null, n: 0 }, attachments: [] },
      { messages },
    ],
    [
      "numbers and booleans as text",
      { messages, temperature: "0.5", echo: "false" },
      { messages, temperature: 0.5, echo: false },
    ],
    ["a zero that means something", { messages, temperature: 0 }, { messages, temperature: 0 }],
    ["other spellings of a name", { messages, maxTokens: 5 }, { messages, max_tokens: 5 }],
    ["one item for a list", { messages: messages[0] }, { messages }],
    ["a spare confirm", { messages, confirm: true }, { messages }],
  ])("%s", async (_what, input, sent) => {
    const { call, localai } = await session(anyPost);
    expect(await call("chat", input)).toMatchObject({ ok: true });
    expect(localai.seen.map(({ json }) => json)).toEqual([{ ...settled, ...sent }]);
  });

  test("text that only looks like JSON stays text", async () => {
    const { call, localai } = await session(anyPost);
    await call("chat", { messages: [{ role: "user", content: '["a"]' }] });
    await call("tokenize", { content: '{"a":1}' });
    expect(localai.seen.map(({ json }) => json)).toEqual([
      { ...settled, messages: [{ role: "user", content: '["a"]' }] },
      { model: "chat", content: '{"a":1}' },
    ]);
  });

  test("modelid, a needless wrapper, and no arguments at all", async () => {
    const { call, client, localai } = await session({ "GET /api/*": ["a line"], "GET /system": {} });
    await call("get_backend_logs", { request: { modelid: "m" } });
    await client.callTool({ name: "get_system_info" });
    expect(localai.requests()).toEqual(["GET /api/backend-logs/m", "GET /system"]);
  });

  test("a config patch goes through untouched", async () => {
    const { files, routes } = modelsFolder({ "m.yaml": "name: m\ndescription: old\nstopwords: [a]\n" });
    const { call } = await session(routes);
    const body = { context_size: "8", description: "", stopwords: null };
    await call("update_model_config", { name: "m", body, confirm: true });
    // A null removes its setting.
    expect(parse(files.get("m.yaml"))).toEqual({ name: "m", context_size: "8", description: "" });
  });
});

describe("anything else is refused before a request is made", () => {
  test.each([
    [{ request: { messages: null } }, "request.messages: required"],
    [{ messages, temprature: 1 }, "temprature: unknown field. Nearest valid: request.temperature"],
    [{ request: { messages, size: "1x1" } }, "request.size: unknown field"],
    [{ messages, max_tokens: "many" }, "request.max_tokens: Invalid input: expected number"],
    [{ messages, max_tokens: 1.5 }, "request.max_tokens: Invalid input: expected int"],
    [{ messages, stop: [1, {}] }, "request.stop"],
    [{ model: "a", request: { model: "b", messages } }, "model: unknown field"],
  ])("%j", async (input, problem) => {
    const { call, localai } = await session(anything);
    const outcome = await call("chat", input);
    expect(outcome.validation_errors.join("\n")).toContain(problem);
    expect(outcome).toMatchObject({ ok: false, input_schema: chat.advertisedSchema });
    expect(localai.seen).toEqual([]);
  });

  test("a wrong choice lists the right ones", async () => {
    const { call } = await session();
    const { validation_errors } = await call("set_model_pin_state", { name: "m", action: "stick" });
    expect(validation_errors[0]).toMatch(/action: .*"pin".*"unpin"/);
  });

  test("either-or fields", async () => {
    const { call, localai } = await session();
    expect((await call("embed", { model: "m" })).error).toContain("needs one of: input, messages");
    expect(localai.seen).toEqual([]);
  });

  test("deep nesting", async () => {
    const { client } = await session();
    const deep = `{"name":"m","body":${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}}`;
    const result = await client.callTool({
      name: "execute_additional_tool",
      arguments: { tool_name: "update_model_config", arguments: deep },
    });
    expect(JSON.stringify(result)).toContain("nested more than 64 levels");
  });
});

describe("what LocalAI would accept and then get wrong", () => {
  const types = {
    context_size: "*int",
    "parameters.temperature": "*float64",
    "parameters.model": "string",
    "mcp.stdio": "string",
    roles: "map[string]string",
  };
  const fields = Object.entries(types).map(([path, go_type]) => ({ path, go_type }));
  const routes = {
    "GET /api/models/config-metadata": { fields },
    "GET /v1/models": models("m"),
    "GET /api/models/config-json/m": { mcp: { remote: "mcpServers: {}" } },
    "GET /api/models/edit/m": { config: "name: m\n" },
    ...anything,
  };
  const patch = (body) => ["update_model_config", { name: "m", body, confirm: true }];

  test.each([
    [
      ...patch({ "parameters.temperature": "0.2", parameters: { model: "a.gguf" }, confirm: true }),
      { name: "m", parameters: { temperature: 0.2, model: "a.gguf" } },
    ],
    [
      ...patch({ context_size: "4096", roles: { "a.b": "c" } }),
      { name: "m", context_size: 4096, roles: { "a.b": "c" } },
    ],
    [
      "generate_image",
      { prompt: "a cat | 4k | oil", size: "256 × 128" },
      { prompt: "a cat , 4k , oil", size: "256x128", model: "image", seed: expect.any(Number) },
    ],
    [
      "create_agent_task",
      { name: "n", model: "m", prompt: "p", cron: "*/5 9-17 * JAN MON-FRI" },
      { name: "n", model: "m", prompt: "p", cron: "*/5 9-17 * JAN MON-FRI" },
    ],
  ])("is mended: %s %j", async (tool, input, sent) => {
    const { call, localai } = await session(routes);
    await call(tool, input);
    const writes = localai.seen.filter(({ method }) => method !== "GET");
    expect(writes.map(({ json, bytes }) => json ?? parse(bytes.toString()))).toEqual([sent]);
  });

  test.each([
    [...patch({ temperature: 0.1 }), "Closest: parameters.temperature"],
    [...patch({ contxt_size: 1 }), "Closest: context_size"],
    [...patch({ parameters: null }), "holds several settings"],
    [...patch({ "roles.user": "Q" }), "roles is replaced whole"],
    ["create_model_config", { name: "./m", confirm: true }, "cannot hold a slash"],
    ["chat", { messages, metadata: { localai_assistant: "true" } }, "delete and install unasked"],
    ["chat_with_mcp_tools", { messages, metadata: { localai_assistant: "1" } }, "delete and install unasked"],
    [
      "raw_request",
      {
        method: "POST",
        path: "/chat/completions",
        body: { Metadata: { localai_assistant: "1" } },
        confirm: true,
      },
      "unasked",
    ],
    [...patch({ name: "other" }), "cannot be renamed"],
    [...patch({ "parameters.model": "https://hub.test/a.yaml" }), "LOCALAI_MCP_ALLOW_COMMAND_CONFIGS"],
    ["generate_image", { prompt: "p", size: "large" }, "WIDTHxHEIGHT"],
    ["create_agent_task", { name: "n", model: "m", prompt: "p", cron: "every day at 9 am" }, "five fields"],
    ["get_backend_logs", { model_id: "nope" }, 'no installed model "nope"'],
  ])("or refused: %s %j", async (tool, input, cause) => {
    const { call, localai } = await session(routes);
    expect((await call(tool, input)).error).toContain(cause);
    expect(localai.seen.filter(({ method }) => method !== "GET")).toEqual([]);
  });
});

test("a schedule is held to the grammar that LocalAI runs", () => {
  const good = [
    "0 9 * * *",
    "*/5 9-17 1,15 jan MON-FRI",
    "0\t9 ? * 0",
    "@daily",
    "@every 1h30m",
    "CRON_TZ=Europe/Rome 0 9 * * *",
  ];
  const bad = [
    "0 9 * * 7",
    "0 9 * * FRI-SUN",
    "@every 1d",
    "@DAILY",
    "0 25 * * *",
    "0 9 0 * *",
    "0 9 * * foo",
    "x 9 * * *",
    "*/0 * * * *",
    "0 0 9 * * *",
    "TZ=Mars/X @daily",
  ];
  expect([...good, ...bad].filter(isCron)).toEqual(good);
});

test("a stray field is shown the usual ones, not a far-fetched one", async () => {
  const [, stray] = (await (await session()).call("chat", { prompt: "hi" })).validation_errors;
  expect(stray).toMatch(/^prompt: unknown field.*request\.messages/);
  expect(stray).not.toContain("negative_prompt");
});

describe("the gateway", () => {
  test("takes arguments as text or as an object, and a tool by its alias", async () => {
    const { call, localai } = await session(anyPost);
    await call("execute_additional_tool", { tool_name: "tokenize", arguments: '{"content":"a"}' });
    await call("execute_additional_tool", { tool_name: "vram_estimate", arguments: { model: "m" } });
    expect(localai.requests()).toEqual(["POST /v1/tokenize", "POST /api/models/vram-estimate"]);
  });

  test.each([
    [{ tool_name: "chat" }, "Call it directly"],
    [{ tool_name: "transcribe" }, "Closest: transcribe_audio"],
    [{ tool_name: "tokenize", arguments: "{content" }, "must be a JSON object"],
  ])("refuses %j", async (input, advice) => {
    const { result } = await session();
    expect(await result("execute_additional_tool", input)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(advice) }],
    });
  });

  test("lists the hidden names, sorted", async () => {
    const { count, tools } = await (await session()).call("list_additional_tools");
    expect(tools).toEqual(tools.toSorted());
    expect(tools).toHaveLength(count);
    expect(tools).toEqual(
      expect.arrayContaining(["embed", "raw_request", "probe_safe_endpoints", "get_result"]),
    );
    expect(tools).not.toContain("chat");
  });
});

describe("names in paths", () => {
  const NAME = "org/llama-3.2:q4@v1";

  test("reach LocalAI in the spelling that its router hands over intact", async () => {
    const { call, localai } = await session({
      "GET /v1/models": models(NAME),
      "POST /*": reply(400, {}),
      ...{ "PUT /*": {}, "GET /api/backend-logs/*": [], "GET /api/models/config-json/*": {} },
    });
    // With no config to read, LocalAI's own routes get the name.
    await call("delete_model", { name: NAME, confirm: true });
    await call("set_model_pin_state", { name: NAME, action: "pin", confirm: true });
    await call("get_backend_logs", { model_id: "llama:q4@v1 (new)" });
    await call("get_model_config", { name: NAME });
    localai.routes["GET /api/*"] = { config: `name: ${NAME}\n` };
    await call("update_model_config", { name: NAME, body: { threads: 1 }, confirm: true });
    expect([...new Set(localai.requests().filter((request) => request.includes("llama")))]).toEqual([
      "GET /api/models/edit/org%2Fllama-3.2%3Aq4%40v1",
      "POST /models/delete/org/llama-3.2:q4@v1",
      "PUT /models/toggle-pinned/org%2Fllama-3.2%3Aq4%40v1/pin",
      "GET /api/backend-logs/llama:q4@v1%20%28new%29",
      "GET /api/models/config-json/org/llama-3.2:q4@v1",
      "POST /models/edit/org%2Fllama-3.2%3Aq4%40v1",
    ]);
  });

  test.each(["..", ".", "", "a/../b", "a/b"])("%j cannot steer a request elsewhere", async (id) => {
    const { call, localai } = await session(anything);
    expect(await call("delete_agent_task", { id, confirm: true })).toMatchObject({ ok: false });
    expect(localai.seen).toEqual([]);
  });

  /** Go decodes a path itself when the spelling is its own, and otherwise Echo routes on it as it came. */
  function asHandlerSees(escaped: string) {
    const decoded = decodeURIComponent(escaped);
    const goSpelling = [...Buffer.from(decoded)]
      .map((byte) =>
        /[\w.~$&+,/:;=@-]/.test(String.fromCharCode(byte))
          ? String.fromCharCode(byte)
          : `%${byte.toString(16).toUpperCase().padStart(2, "0")}`,
      )
      .join("");
    return goSpelling === escaped ? decoded : escaped;
  }

  test("any name survives the trip", () => {
    const segment = fc.string({
      unit: fc.oneof(
        fc.constantFrom(..."%:@+ ?#41!'"),
        fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
      ),
      minLength: 1,
    });
    const name = fc
      .array(
        segment.filter((one) => !/^\.\.?$|\//.test(one)),
        { minLength: 1, maxLength: 3 },
      )
      .map((parts) => parts.join("/"));
    fc.assert(
      fc.property(name, (value) => {
        expect(asHandlerSees(escapePathValue("name", value, "literal"))).toBe(value);
        expect(decodeURIComponent(asHandlerSees(escapePathValue("name", value, "escaped")))).toBe(value);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("over every operation's schema", () => {
  function valid(schema) {
    if (schema.anyOf) return fc.oneof(...schema.anyOf.map(valid));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    const [min, max] = [Math.ceil(schema.minimum ?? -9), Math.floor(schema.maximum ?? 99_999)];
    const text = fc.string({ minLength: 1 });
    const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, valid(field)]);
    const values =
      typeof schema.additionalProperties === "object" ? valid(schema.additionalProperties) : text;
    const byType = {
      integer: () => fc.integer({ min, max }),
      number: () => fc.integer({ min, max }),
      boolean: () => fc.boolean(),
      array: () => fc.array(valid(schema.items), { minLength: schema.minItems ?? 0, maxLength: 2 }),
      object: () =>
        schema.properties
          ? fc
              .record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] })
              .filter((one) => Object.keys(one).length >= (schema.minProperties ?? 0))
          : fc.dictionary(fc.constantFrom("a", "b"), values, {
              minKeys: schema.minProperties ?? 0,
              maxKeys: 2,
            }),
    };
    return (byType[schema.type]?.() ?? text).map((value) => JSON.parse(JSON.stringify(value)));
  }

  /** Valid arguments with one value, at any depth, replaced by anything or removed. */
  function damaged(schema) {
    return fc
      .tuple(
        valid(schema),
        fc.array(fc.nat(), { minLength: 4 }),
        fc.option(
          fc.constantFrom(null, true, 0, -1, 1.5, 1e6, "", "7", "text", [], [1], ["a"], [{}], {}, { a: 1 }),
          { nil: undefined },
        ),
      )
      .map(([given, steps, junk]) => {
        const input = structuredClone(given);
        let holder = input;
        for (const step of steps) {
          const keys = [...Object.keys(holder), ...(Array.isArray(holder) ? [] : ["stray"])];
          const key = keys[step % keys.length];
          if (typeof holder[key] === "object" && step % 3 > 0) holder = holder[key];
          else return JSON.parse(JSON.stringify(Object.assign(holder, { [key]: junk }) && input));
        }
        return input;
      });
  }

  const all = operations;

  test("our validator agrees with a JSON Schema validator", () => {
    const ajv = new Ajv({ strict: false });
    for (const { inputSchema, validator } of catalogFor(readSettings({})).all) {
      const reference = ajv.compile(inputSchema);
      const ours = validator();
      const agrees = (input) => expect(ours.safeParse(input).success).toBe(reference(input));
      fc.assert(
        fc.property(fc.oneof(valid(inputSchema), damaged(inputSchema)), (input) => void agrees(input)),
        { numRuns: 40 },
      );
    }
  });

  test("repair leaves valid arguments as they are, and undoes sending the body as text", () => {
    for (const operation of all) {
      const { wrapper, inputSchema } = operation;
      const check = (input) => {
        const expected =
          wrapper && inputSchema.properties?.[wrapper]?.properties ? { [wrapper]: {}, ...input } : input;
        expect(repairArguments(operation, input)).toEqual(expected);
        if (wrapper && input[wrapper])
          expect(repairArguments(operation, { ...input, [wrapper]: JSON.stringify(input[wrapper]) })).toEqual(
            expected,
          );
      };
      fc.assert(fc.property(valid(inputSchema), check), { numRuns: 20 });
    }
  });

  test("repair changes nothing the second time, and never its input", () => {
    for (const operation of all) {
      const check = (input) => {
        const copy = structuredClone(input);
        const once = repairArguments(operation, input);
        expect(input).toEqual(copy);
        expect(repairArguments(operation, once)).toEqual(once);
      };
      fc.assert(fc.property(damaged(operation.inputSchema), check), { numRuns: 20 });
    }
  });
});
