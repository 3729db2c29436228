import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { generate } from "../codegen/generate.js";
import { importSwagger } from "../codegen/import-swagger.js";
import { PART_FILES, readParts } from "../codegen/parts.js";
import { packagePath } from "../runtime/core/package.js";
import { scratchFolder } from "./support/session.js";
import { standIn } from "./support/stand-in.js";

const NAMES = "naming-overrides.yaml";
const TEXT = "codegen/operations/text.yaml";
const PHRASES = "codegen/search-phrases.yaml";

function project() {
  const root = scratchFolder();
  for (const path of ["swagger", "generated", "naming-overrides.yaml", "codegen"]) {
    cpSync(packagePath(path), join(root, path), { recursive: true });
  }
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const edit = (path: string, change: (text: string) => string) => {
    const changed = change(read(path));
    expect(changed).not.toBe(read(path));
    writeFileSync(join(root, path), changed);
  };
  return { root, read, edit };
}

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

const committed = filesIn(packagePath("generated"));

/** Our parts as a whole Swagger document, with prose wherever upstream has it. */
function upstream(change = (_swagger) => {}) {
  const swagger = { swagger: "2.0", info: { title: "PROSE", version: "1" }, ...readParts(packagePath(".")) };
  for (const operation of Object.values(swagger.paths).flatMap(Object.values)) {
    operation.summary = "PROSE";
    for (const part of [...(operation.parameters ?? []), ...Object.values(operation.responses ?? {})])
      part.description = "PROSE";
  }
  for (const { properties = {} } of Object.values(swagger.definitions)) {
    for (const field of Object.values(properties))
      if (!field.$ref) Object.assign(field, { description: "PROSE" });
  }
  change(swagger);
  return swagger;
}

async function imported(change) {
  const copy = project();
  writeFileSync(join(copy.root, "doc.json"), JSON.stringify(upstream(change)));
  return { ...copy, changes: await importSwagger(join(copy.root, "doc.json"), copy.root) };
}

async function expectStop(root: string, ...messages: (string | RegExp)[]) {
  const before = filesIn(join(root, "generated"));
  const run = generate(root);
  for (const message of messages) await expect(run).rejects.toThrow(message);
  expect(filesIn(join(root, "generated"))).toEqual(before);
}

describe("make generate", () => {
  test("gives exactly the committed files, and every field has a real hint", async () => {
    const { root, read } = project();
    expect(await generate(root)).toMatchObject({ paths: 114, operations: 123, unhinted: [] });
    expect(filesIn(join(root, "generated"))).toEqual(committed);
    expect(read("docs/tools.md")).toBe(readFileSync(packagePath("docs/tools.md"), "utf8"));
  });

  test("reads files saved with a BOM and CRLF", async () => {
    const { root, edit } = project();
    for (const file of ["naming-overrides.yaml", "swagger/corrections.yaml", TEXT, PHRASES]) {
      edit(file, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`);
    }
    await generate(root);
    expect(filesIn(join(root, "generated"))).toEqual(committed);
  });

  const FIXES = "swagger/corrections.yaml";
  test.each([
    [
      "a misspelt key",
      NAMES,
      "    purpose: Rewrite",
      "    purpos: Rewrite",
      /naming-overrides.yaml:\d+: there is no key "purpos". Did you mean "purpose"/,
    ],
    ["a missing effect", TEXT, "edit_text:\n    effect: generate\n", "edit_text:\n", /text.yaml:\d+: effect/],
    ["broken YAML", NAMES, "  POST /v1/edits:", " POST /v1/edits: [", /naming-overrides.yaml:\d+: /],
    [
      "a duplicate name",
      NAMES,
      "name: edit_text",
      "name: chat",
      /:\d+: the name "chat" already belongs to POST \/v1\/chat/,
    ],
    [
      "policy in the names file",
      NAMES,
      "name: edit_text",
      "name: edit_text\n    confirm: x",
      /no key "confirm"/,
    ],
    [
      "rules under a misspelt name",
      TEXT,
      "  edit_text:",
      "  edit_txt:",
      /text.yaml:\d+: stale.*Did you mean "edit_text"/,
    ],
    [
      "rules given twice",
      TEXT,
      "  edit_text:",
      "  delete_model:",
      /text.yaml:\d+: delete_model already has rules at .*models.yaml/,
    ],
    ["a tool without phrases", PHRASES, "  edit_text:", "  edit_txt:", /edit_text has no phrases/],
    [
      "a poll that changes something",
      TEXT,
      "poll: get_response",
      "poll: cancel_response",
      /no reading operation named "cancel_response"/,
    ],
    [
      "a misspelt guard",
      "codegen/operations/vision.yaml",
      "[dst, exports]",
      "[dst, exprots]",
      /Did you mean "exports"/,
    ],
    ["a helper's name", NAMES, "name: edit_text", "name: raw_request", /already belongs to a helper/],
    [
      "a stale override",
      NAMES,
      "POST /v1/edits:",
      "POST /v1/edit:",
      /:\d+: stale: there is no operation "POST \/v1\/edit". Did you mean "POST \/v1\/edits"/,
    ],
    [
      "an unknown field",
      TEXT,
      "needs_one_of: [input, messages]",
      "needs_one_of: [imput]",
      /:\d+: there is no field "imput". Did you mean "input"/,
    ],
    [
      "an unknown reference",
      TEXT,
      "cancel: cancel_response",
      "cancel: cancel_respons",
      /Did you mean "cancel_response"/,
    ],
    [
      "a delete that asks nothing",
      "codegen/operations/monitoring.yaml",
      "    confirm: erase every API request trace\n",
      "",
      /must say what the user is asked/,
    ],
    [
      "a correction of nothing",
      FIXES,
      '["POST /vad"]',
      '["POST /vads"]',
      /corrections.yaml:\d+: there is no operation "POST \/vads"/,
    ],
    ["a stale hint", TEXT, "    clip_skip:", "    clip_skipp:", /text.yaml:\d+: stale/],
  ])("stops at %s, with the place", async (_what, file, from, to, message) => {
    const { root, edit } = project();
    edit(file, (text) => text.replace(from, to));
    await expectStop(root, message);
  });
});

test("code that does not type-check is never written", async () => {
  const { root, edit } = project();
  // This module would declare `validator` twice.
  for (const file of [NAMES, TEXT, PHRASES])
    edit(file, (text) => text.replace(/(?<= )edit_text\b/, "validator"));
  await expectStop(root, "does not type-check", "operations/validator.ts");
});

describe("make swagger", () => {
  test("keeps the facts and none of the prose", async () => {
    const { read, changes } = await imported(undefined);
    expect(changes).toEqual([]);
    for (const file of PART_FILES) expect(read(file)).toBe(readFileSync(packagePath(file), "utf8"));
  });

  test("reads a live instance's document", async () => {
    const { root } = project();
    const localai = await standIn({
      "GET /swagger/doc.json": upstream((swagger) => delete swagger.paths["/vad"]),
    });
    expect(await importSwagger(`${localai.url}/swagger/doc.json`, root)).toContain(
      "removed  operation POST /vad",
    );
    await expect(importSwagger(`${localai.url}/elsewhere`, root)).rejects.toThrow("answered 404");
  });

  test("reports added, removed and changed fields, and a new field gets the fallback hint", async () => {
    const { root, read, changes } = await imported(({ definitions }) => {
      const { properties } = definitions["schema.TokenizeRequest"];
      properties.add_special = { type: "boolean" };
      definitions["schema.TokenizeResponse"].properties = {};
      definitions["modeladmin.VRAMRequest"].properties.gpu_layers.type = "number";
    });
    expect(changes).toEqual([
      "added    type schema.TokenizeRequest, field add_special",
      'changed  type modeladmin.VRAMRequest, field gpu_layers: {"type":"integer"} -> {"type":"number"}',
      "removed  type schema.TokenizeResponse, field tokens",
    ]);
    expect((await generate(root)).unhinted).toEqual(["tokenize: add_special"]);
    expect(read("generated/operations/tokenize.ts")).toContain("Switch for add special");
  });

  test("refuses what is not a Swagger, and leaves the parts alone", async () => {
    const { root, read } = project();
    const before = PART_FILES.map(read);
    for (const [text, message] of [
      ['{"openapi":"3.0.0"}', "not a Swagger 2.0"],
      ["<html>", "doc.json is not JSON"],
      [JSON.stringify(upstream((swagger) => delete swagger.definitions["schema.Task"])), "schema.Task"],
    ]) {
      writeFileSync(join(root, "doc.json"), text);
      await expect(importSwagger(join(root, "doc.json"), root)).rejects.toThrow(message);
    }
    expect(PART_FILES.map(read)).toEqual(before);
  });
});

describe("a new release of LocalAI", () => {
  const responses = { 200: { description: "" } };

  test("with a new endpoint takes the three suggested entries and nothing more", async () => {
    const { root, read, edit } = await imported(({ paths }) => {
      paths["/v1/moods"] = {
        get: { parameters: [{ name: "sinceDay", in: "query", type: "integer" }], responses },
      };
    });
    await expectStop(root, "GET /v1/moods has no entry");
    const { message } = await generate(root).catch((error) => error);
    const suggestions = message.split("Suggested entry:\n").slice(1);
    for (const [index, file] of [NAMES, TEXT, PHRASES].entries()) {
      const entry = suggestions[index]
        .match(/^ {4}.*\n?/gm)
        .join("")
        .replaceAll(/^ {2}/gm, "");
      edit(file, (text) => text.replace(/^operations:\n/m, `$&${entry}\n`));
    }
    expect((await generate(root)).operations).toBe(124);
    expect(read("generated/operations/get_moods.ts")).toContain(
      'since_day: { in: "query", wire: "sinceDay" }',
    );
  });

  test("with an undeclared path parameter suggests the correction", async () => {
    const { root } = await imported(({ paths }) => delete paths["/api/traces/{id}"].get.parameters);
    await expectStop(
      root,
      'does not declare its path parameter "id"',
      "id: { in: path, type: string, required: true }",
    );
  });

  test("with a body on a GET asks for a correction", async () => {
    const { root } = await imported(({ paths }) => {
      paths["/backend/monitor"].get.parameters = [
        { name: "request", in: "body", required: true, schema: { type: "object" } },
      ];
    });
    await expectStop(root, "GET /backend/monitor has a body, which a GET cannot carry");
  });

  test("that mends a fault makes our correction stale", async () => {
    const { root } = await imported(({ paths }) => {
      paths["/models/jobs/{uuid}"].get.parameters = [
        { name: "uuid", in: "path", type: "string", required: true },
      ];
    });
    await expectStop(
      root,
      /corrections.yaml:\d+: stale: parameters.uuid changes nothing in GET \/models\/jobs/,
    );
  });

  test("that documents a route makes our own description of it stale", async () => {
    const { root } = await imported(({ paths }) =>
      Object.assign(paths, { "/version": { get: { responses } } }),
    );
    await expectStop(root, /undocumented.yaml:\d+: stale: LocalAI now documents GET \/version/);
  });
});

test("going from v4.8.2 to v4.9.0 reports the news, asks for four names, and ends at the committed files", async () => {
  const newPaths = [
    "/api/router/{name}/corpus",
    "/api/router/{name}/corpus/stats",
    "/api/models/{id}/load-status",
  ];
  const newFields = {
    "schema.OpenAIRequest": ["pooling", "pooling_half_life_tokens"],
    "schema.OpenAIUsage": ["compression_meta"],
    "schema.RouterDecideResponse": ["nearest_similarity", "neighbors"],
  };
  // v4.9.0 only added to v4.8.2, so taking those additions away gives the older interface.
  const { root, read, edit } = await imported(({ paths, definitions }) => {
    for (const path of newPaths) delete paths[path];
    for (const [type, fields] of Object.entries(newFields))
      for (const field of fields) delete definitions[type].properties[field];
  });
  const reviewed = read("naming-overrides.yaml");
  const older = parse(reviewed, { merge: true, maxAliasCount: -1 });
  const added = Object.keys(older.operations).filter((key) => newPaths.includes(key.split(" ")[1]));
  for (const key of added) delete older.operations[key];
  edit("naming-overrides.yaml", () => JSON.stringify(older));

  writeFileSync(join(root, "doc.json"), JSON.stringify(upstream()));
  const changes = await importSwagger(join(root, "doc.json"), root);
  expect(added).toHaveLength(4);
  expect(changes).toHaveLength(17);
  expect(changes).toEqual(
    expect.arrayContaining([
      ...added.map((key) => `added    operation ${key}`),
      "added    type schema.OpenAIRequest, field pooling",
    ]),
  );
  await expectStop(root, ...added.map((key) => `${key} has no entry.\n  Suggested entry:`));

  edit("naming-overrides.yaml", () => reviewed);
  await generate(root);
  expect(filesIn(join(root, "generated"))).toEqual(committed);
});
