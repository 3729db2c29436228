import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { helpers } from "../app/features.js";
import { packagePath } from "../runtime/core/package.js";
import { checkNaming } from "./check-naming.js";
import { correct } from "./correct.js";
import { blanked, describe } from "./describe.js";
import { emit } from "./emit.js";
import { HintBook } from "./hints.js";
import { mergeParts, readParts } from "./parts.js";
import { Problems } from "./problems.js";
import { settingsReference, toolReference } from "./reference.js";
import { Corrections, Hints, Naming, SwaggerPart } from "./shapes.js";
import { definitionsUsedBy, routesOf } from "./swagger.js";
import { readYaml } from "./yaml-file.js";

export interface Summary {
  paths: number;
  operations: number;
  undocumented: number;
  unhinted: string[];
}

/** load, correct, describe, emit. Nothing is written until every input has passed. */
export function generate(root: string): Summary {
  const problems = new Problems();
  const documented = readParts(root);
  const undocumented = readYaml(root, "swagger/undocumented.yaml", SwaggerPart);
  const corrections = readYaml(root, "swagger/corrections.yaml", Corrections);
  const naming = readYaml(root, "naming-overrides.yaml", Naming);
  const hints = new HintBook(readYaml(root, "codegen/field-hints.yaml", Hints));

  const documentedKeys = new Set(routesOf(documented).map(({ key }) => key));
  for (const { key, path } of routesOf(undocumented.data).filter((route) => documentedKeys.has(route.key))) {
    problems.add(undocumented.place("paths", path), `stale: LocalAI now documents ${key}. Remove it.`);
  }
  const { endpoints, definitions } = correct(
    mergeParts([documented, undocumented.data]),
    documentedKeys,
    corrections,
    problems,
  );
  for (const name of definitionsUsedBy(endpoints, definitions)) {
    if (!definitions[name]) problems.unknown("swagger/", "definition", name, Object.keys(definitions));
  }
  checkNaming(
    endpoints,
    naming,
    helpers.map(({ name }) => name),
    problems,
  );
  problems.throwIfAny();

  const twins = Object.values(naming.data.operations).flatMap(({ also_at = [] }) =>
    also_at.map((route) => route.replace(/^\w+ /, "")),
  );
  const branches = new Set(
    [...endpoints.map(({ servedAt }) => servedAt), ...twins].map(blanked).flatMap(prefixesOf),
  );
  const context = { definitions, hints, naming, problems, branches };
  const described = endpoints.flatMap((endpoint) => {
    const entry = naming.data.operations[endpoint.key];
    return entry ? { operation: describe(endpoint, entry, context), response: endpoint.response } : [];
  });
  hints.reportUnused(problems);
  problems.throwIfAny();

  const unhinted = [...hints.unhinted].sort();
  replaceFolder(join(root, "generated"), emit(described, definitions));
  writeFile(
    join(root, "docs/tools.md"),
    toolReference([...described.map(({ operation }) => operation), ...helpers], unhinted),
  );
  writeFile(join(root, "docs/settings.md"), settingsReference());
  const paths = Object.keys(documented.paths).length;
  return {
    paths,
    operations: documentedKeys.size,
    undocumented: endpoints.length - documentedKeys.size,
    unhinted,
  };
}

function prefixesOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Builds the new folder beside the old one, so that a failure on the way leaves the old one as it was. */
function replaceFolder(folder: string, files: Map<string, string>): void {
  const draft = mkdtempSync(join(dirname(folder), ".generated-"));
  try {
    for (const [path, text] of files) writeFile(join(draft, "new", path), text);
    const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
    const options = [
      "--write",
      "--linter-enabled=false",
      "--vcs-enabled=false",
      `--config-path=${packagePath("biome.json")}`,
    ];
    execFileSync(process.execPath, [biome, "check", ...options, join(draft, "new")], { stdio: "pipe" });
    if (existsSync(folder)) renameSync(folder, join(draft, "old"));
    renameSync(join(draft, "new"), folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function writeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
