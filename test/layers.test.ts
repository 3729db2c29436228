import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { operations } from "../generated/catalog.js";
import { packagePath } from "../runtime/core/package.js";
import { scratchFolder } from "./support/session.js";

/** What the project's lint rules say of these files alone. */
function lint(files: Record<string, string>) {
  const cwd = scratchFolder();
  for (const name of ["biome.json", ".gitignore"]) cpSync(packagePath(name), join(cwd, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { stdout, stderr } = spawnSync(packagePath("node_modules/.bin/biome"), ["lint"], {
    cwd,
    encoding: "utf8",
  });
  return stdout + stderr;
}

const importing = (source: string) => `import type { A } from "${source}";\nexport type B = A;\n`;

test.each([
  ["runtime/core/a.ts", "../policy/policy.js"],
  ["runtime/core/a.ts", "../../generated/catalog.js"],
  ["runtime/policy/a.ts", "../localai/client.js"],
  ["runtime/files/a.ts", "../pipeline/door.js"],
  ["runtime/pipeline/a.ts", "../mcp/server.js"],
  ["runtime/pipeline/a.ts", "../../generated/operations/chat.js"],
  ["runtime/mcp/a.ts", "../../features/guidance.js"],
  ["generated/operations/a.ts", "../../runtime/pipeline/call.js"],
  ["features/models/a.ts", "../../app/wiring.js"],
  ["features/models/a.ts", "../../runtime/pipeline/door.js"],
  ["features/models/a.ts", "got"],
  ["features/models/a.ts", "node:http"],
])("the lint stops %s from importing even a type from %s", (file, source) => {
  expect(lint({ [file]: importing(source) })).toContain("noRestrictedImports");
});

test("the lint sees lazy imports, and cycles of types", () => {
  expect(lint({ "runtime/mcp/a.ts": 'await import("../../app/wiring.js");\n' })).toContain(
    "noRestrictedImports",
  );
  expect(lint({ "app/a.ts": importing("./b.js"), "app/b.ts": importing("./a.js") })).toContain(
    "noImportCycles",
  );
});

function runtimeFilesMatching(pattern: RegExp) {
  const files = readdirSync(packagePath("runtime"), { recursive: true, encoding: "utf8" });
  return files.filter(
    (file) => file.endsWith(".ts") && pattern.test(readFileSync(packagePath(`runtime/${file}`), "utf8")),
  );
}

test("only the door uses the client for LocalAI", () => {
  expect(runtimeFilesMatching(/\.client\(\)/)).toEqual([join("pipeline", "door.ts")]);
});

test("the runtime names no operation", () => {
  // A name of one word, such as chat, is an ordinary word too.
  const names = operations.map(({ name }) => name).filter((name) => name.includes("_"));
  expect(runtimeFilesMatching(new RegExp(`\\b(${names.join("|")})\\b`))).toEqual([]);
});
