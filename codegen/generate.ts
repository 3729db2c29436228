import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packagePath } from "../runtime/core/package.js";
import { type Api, correct } from "./correct.js";
import { describe, type Facts, withoutParameterNames } from "./describe.js";
import { emit } from "./emit.js";
import { HintBook } from "./hints.js";
import { mergeParts, readParts } from "./parts.js";
import { Problems } from "./problems.js";
import { settingsReference, toolReference } from "./reference.js";
import { type Matched, match, readReviewed } from "./reviewed.js";
import { Corrections, SwaggerPart } from "./shapes.js";
import { definitionsUsedBy, sortedByKey, swaggerRoutes } from "./swagger.js";
import { readYaml } from "./yaml-file.js";

export interface Summary {
  paths: number;
  operations: number;
  undocumented: number;
  unhinted: string[];
}

/** Read, correct, describe, emit. Nothing is written until every input has passed and the code type-checks. */
export async function generate(root: string): Promise<Summary> {
  const problems = new Problems();
  const { endpoints, definitions } = readInterface(root, problems);
  const reviewed = readReviewed(root);
  const matched = match(endpoints, reviewed, problems);
  problems.throwIfAny();

  const hints = new HintBook(reviewed.domains, problems);
  const context = {
    definitions,
    hints,
    problems,
    choiceLists: reviewed.choices.data,
    parentPaths: parentPathsOf(matched),
  };
  const described = matched.map((one) => ({
    facts: describe(one, context),
    response: one.endpoint.response,
  }));
  hints.reportUnused();
  problems.throwIfAny();

  const { operations, helpers } = reviewed.phrases.data;
  const phrases = sortedByKey(Object.entries({ ...operations, ...helpers }));
  replaceFolder(join(root, "generated"), emit(described, definitions, phrases));

  const unhinted = [...hints.unhinted].sort();
  await writeReferences(
    root,
    described.map(({ facts }) => facts),
    unhinted,
  );
  const documented = endpoints.filter((endpoint) => endpoint.documented);
  return {
    paths: new Set(documented.map(({ path }) => path)).size,
    operations: documented.length,
    undocumented: endpoints.length - documented.length,
    unhinted,
  };
}

/** LocalAI's routes as it really serves them: its Swagger, the undocumented routes and our corrections. */
function readInterface(root: string, problems: Problems): Api {
  const documented = readParts(root);
  const undocumented = readYaml(root, "swagger/undocumented.yaml", SwaggerPart);
  const corrections = readYaml(root, "swagger/corrections.yaml", Corrections);
  const documentedKeys = new Set(swaggerRoutes(documented).map(({ key }) => key));
  for (const { key, path } of swaggerRoutes(undocumented.data).filter((route) =>
    documentedKeys.has(route.key),
  )) {
    problems.add(undocumented.place("paths", path), `stale: LocalAI now documents ${key}. Remove it.`);
  }
  const api = correct(mergeParts([documented, undocumented.data]), documentedKeys, corrections, problems);
  for (const name of definitionsUsedBy(api.endpoints, api.definitions)) {
    if (!api.definitions[name])
      problems.unknown("swagger/", "definition", name, Object.keys(api.definitions));
  }
  return api;
}

async function writeReferences(root: string, operations: Facts[], unhinted: string[]): Promise<void> {
  // The helpers import the generated modules, so they can be loaded only now that those are written.
  const { HELPERS } = await import("../app/features.js");
  writeFile(join(root, "docs/tools.md"), toolReference([...operations, ...HELPERS], unhinted));
  writeFile(join(root, "docs/settings.md"), settingsReference());
}

function parentPathsOf(matched: Matched[]): Set<string> {
  const paths = matched.flatMap(({ endpoint, entry }) => [
    endpoint.servedAt,
    ...(entry.also_at ?? []).map((route) => route.replace(/^\w+ /, "")),
  ]);
  return new Set(paths.map(withoutParameterNames).flatMap(prefixesOf));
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
