// Runs the official server suite against the built server. docs/conformance.md lists the exceptions.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Child, freePort } from "../../bench/process.js";
import { packagePath } from "../../runtime/core/package.js";

const SUITE = packagePath("node_modules/@modelcontextprotocol/conformance/dist/index.js");
const SUITE_NODE = process.env.CONFORMANCE_NODE || process.execPath;
const SUITE_NEEDS_NODE = 22;
const TIMEOUT_MS = 120_000;

/** The scenarios in the page's table of exceptions, so that none can be excused without a reason. */
function exceptions(): string[] {
  const page = readFileSync(packagePath("docs/conformance.md"), "utf8");
  const table = page.split("## Exceptions")[1] ?? "";
  return [...table.matchAll(/^\| `([\w-]+)` +\| +[^\s|]/gm)].map(([, scenario]) => scenario as string);
}

async function runSuite(folder: string): Promise<number> {
  const baseline = join(folder, "exceptions.json");
  writeFileSync(baseline, JSON.stringify({ server: exceptions() }));
  const port = await freePort();
  const server = new Child({
    argv: [process.execPath, packagePath("dist/cli.cjs"), "serve", "--port", String(port)],
    cwd: folder,
    // No scenario calls a LocalAI operation, so nothing listens there.
    env: { LOCALAI_BASE_URL: `http://127.0.0.1:${await freePort()}` },
  });
  try {
    await server.listening(port);
    const options = [
      "--url",
      `http://127.0.0.1:${port}/mcp`,
      "--suite",
      "all",
      "--expected-failures",
      baseline,
    ];
    const suite = spawnSync(SUITE_NODE, [SUITE, "server", ...options], {
      stdio: "inherit",
      timeout: TIMEOUT_MS,
    });
    if (suite.error) throw suite.error;
    return suite.status ?? 1;
  } finally {
    await server.stop();
  }
}

const version = execFileSync(SUITE_NODE, ["--print", "process.versions.node"], { encoding: "utf8" }).trim();
if (Number.parseInt(version, 10) < SUITE_NEEDS_NODE) {
  console.error(
    `The conformance suite needs Node ${SUITE_NEEDS_NODE} or later, and this is ${version}. ` +
      "Set CONFORMANCE_NODE to the path of a newer one; the server stays on this one.",
  );
  process.exit(1);
}
const folder = mkdtempSync(join(tmpdir(), "localai-mcp-conformance-"));
process.exitCode = await runSuite(folder).finally(() => rmSync(folder, { recursive: true }));
