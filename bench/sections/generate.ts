import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { PART_FILES } from "../../codegen/parts.js";
import { swaggerRoutes } from "../../codegen/swagger.js";
import { packagePath } from "../../runtime/core/package.js";
import type { Json } from "../driver.js";
import { times } from "../fixtures.js";
import { elapsedMs, interleave, type Trial } from "../measure.js";
import { Child } from "../process.js";
import { growth, type Report, target } from "../report.js";
import type { Rig } from "../rig.js";

const SWAGGER_FILES = [...PART_FILES, "swagger/undocumented.yaml"];
const INPUTS = [
  ...SWAGGER_FILES,
  "swagger/corrections.yaml",
  "naming-overrides.yaml",
  "codegen/search-phrases.yaml",
  ...readdirSync(packagePath("codegen/operations")).map((file) => `codegen/operations/${file}`),
];

export async function generate(rig: Rig): Promise<Report> {
  const operations = PART_FILES.flatMap((file) => swaggerRoutes(read(file))).length;
  const trial = (scale: number): Trial => {
    const root = rig.path(`generate-x${scale}`);
    for (const file of [...INPUTS, "codegen/choices.yaml"]) cpSync(packagePath(file), join(root, file));
    if (scale > 1) multiply(root, scale);
    const tsx = rig.node(packagePath("node_modules/.bin/tsx"), packagePath("codegen/main.ts"), "generate");
    const summary = new RegExp(`Generated ${operations * scale} operations`);
    return () =>
      elapsedMs(async () => assert.match(await new Child({ ...tsx, cwd: root }).output(), summary));
  };
  const { usual, tenfold } = await interleave({ usual: trial(1), tenfold: trial(10) }, rig.repeats(3), 0);
  return {
    rows: [
      {
        ...growth("`make generate`, s", usual / 1000, tenfold / 1000),
        Target: target("under 5 s", usual < 5000),
      },
    ],
  };
}

function read(file: string): Json {
  return parse(readFileSync(packagePath(file), "utf8"), { maxAliasCount: -1 });
}

/** Adds copies of every route and definition under new names, each with its corrections, entry and hints. */
function multiply(root: string, scale: number): void {
  const definitions = new Set(SWAGGER_FILES.flatMap((file) => Object.keys(read(file).definitions)));
  const renamed = (text: string, copy: number): string =>
    definitions.has(text.replace("#/definitions/", ""))
      ? `${text}Copy${copy}`
      : text.replace(/^([A-Z]+ )?\/(?=\S*$)/, `$1/copy${copy}/`);

  for (const file of INPUTS) {
    const original = read(file);
    const copies = times(scale - 1, (copy): Json => {
      const text = JSON.stringify(original).replaceAll(
        /"((?:[^"\\]|\\.)*)"/g,
        (_, inner) => `"${renamed(inner, copy)}"`,
      );
      const data = JSON.parse(text);
      for (const entry of file === "naming-overrides.yaml" ? Object.values<Json>(data.operations) : []) {
        Object.assign(entry, { name: `c${copy}_${entry.name}`, aliases: undefined });
      }
      if (file.startsWith("codegen/")) {
        const entries = Object.entries(data.operations);
        data.operations = Object.fromEntries(entries.map(([name, entry]) => [`c${copy}_${name}`, entry]));
      }
      return data;
    });
    const all = [original, ...copies];
    const merged = (key: string): Json => [key, Object.assign({}, ...all.map((one) => one[key]))];
    const whole = Array.isArray(original)
      ? all.flat()
      : Object.fromEntries(Object.keys(original).map(merged));
    writeFileSync(join(root, file), stringify(whole, { aliasDuplicateObjects: false }));
  }
}
