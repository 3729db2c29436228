import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettings, SETTINGS } from "../app/settings.js";
import { packagePath, VERSION } from "../runtime/core/package.js";
import { CLI } from "./support/session.js";

const read = (path: string) => readFileSync(packagePath(path), "utf8");
const [manifest, lock, registry, bundle] = [
  "package.json",
  "package-lock.json",
  "server.json",
  "mcpb/manifest.json",
].map((path) => JSON.parse(read(path)));

test("every file that states the version or the name agrees", () => {
  const [npm] = registry.packages;
  const newest = /^## (\d\S+)/m.exec(read("CHANGELOG.md"))?.[1];
  expect(new Set([lock.version, registry.version, npm.version, bundle.version, newest])).toEqual(
    new Set([VERSION]),
  );
  expect([registry.name, npm.identifier, bundle.name]).toEqual([
    manifest.mcpName,
    manifest.name,
    manifest.name,
  ]);
});

test("the registry entry and the bundle offer real settings, with their real defaults but for the list", () => {
  const offered: [string, unknown][] = [
    ...registry.packages[0].environmentVariables.map((entry) => [entry.name, entry.default]),
    ...Object.entries<string>(bundle.server.mcp_config.env).map(([name, reference]) => [
      name,
      bundle.user_config[reference.slice("${user_config.".length, -1)].default,
    ]),
  ];
  for (const [name, initial] of offered) {
    const setting = Object.values(SETTINGS).find(({ variable }) => variable === name);
    if (initial !== "everyday") expect(setting?.default, name).toBe(String(initial ?? ""));
  }
  expect(bundle.user_config.exposed_tools.default).toBe("everyday");
});

test("a bundle whose settings the host left unfilled runs on the defaults", () => {
  expect(readSettings(bundle.server.mcp_config.env)).toEqual(readSettings({}));
});

test("a stack trace from the built command names the source", () => {
  const script = `require(${JSON.stringify(packagePath("dist/library.cjs"))}).createServer({ nonsense: 1 })`;
  const { stderr } = spawnSync(process.execPath, ["--enable-source-maps", "--eval", script], {
    encoding: "utf8",
  });
  expect(stderr).toMatch(/app[\\/]options\.ts:\d+/);
});

test("the built command is executable, and the bundled libraries' licences lie beside it", () => {
  expect(statSync(CLI).mode & 0o111).toBe(0o111);
  expect(read("dist/cli.cjs")).toMatch(/^#!\/usr\/bin\/env node\n/);
  const notices = read("dist/THIRD-PARTY-LICENSES.txt");
  for (const name of ["@modelcontextprotocol/server", "zod", "ws", "three"]) {
    expect(notices).toContain(read(`node_modules/${name}/LICENSE`).trim());
  }
});
