import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { SYSTEM_SETTINGS, startInstance } from "./live/instance/start.js";
import { eventually, stillRunning } from "./support/processes.js";
import { scratchFolder } from "./support/session.js";

let folder: string;
let temporary: string;

/** A Node script in LocalAI's place. */
function fakeLocalAI(script: string, mode = 0o755): string {
  const path = join(folder, "local-ai");
  writeFileSync(path, `#!/usr/bin/env node\n${script}\n`, { mode });
  return path;
}

describe.skipIf(existsSync(SYSTEM_SETTINGS))("the disposable LocalAI of make test-live", () => {
  beforeEach(() => {
    [folder, temporary] = [scratchFolder(), scratchFolder()];
    vi.stubEnv("TMPDIR", temporary);
    return () => vi.unstubAllEnvs();
  });

  test("refuses a binary that is missing or not executable", async () => {
    await expect(startInstance({ binary: join(folder, "none") })).rejects.toThrow(/There is no file .*none/);
    await expect(startInstance({ binary: fakeLocalAI("", 0o644) })).rejects.toThrow("is not executable");
  });

  test("shows the log of a binary that exits early, and leaves no folder", async () => {
    const binary = fakeLocalAI('console.error("out of biscuits"); process.exit(3);');
    await expect(startInstance({ binary })).rejects.toThrow(/exited with code 3.*\nout of biscuits$/);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("inherits none of the user's settings, and leaves nothing when stopped", async () => {
    vi.stubEnv("HF_TOKEN", "the user's own");
    vi.stubEnv("LOCALAI_MODELS_PATH", "the user's own");
    const binary = fakeLocalAI(`
      const [host, port] = process.env.LOCALAI_ADDRESS.split(":");
      const state = JSON.stringify({ pid: process.pid, env: process.env });
      require("node:http").createServer((_, response) => response.end(state)).listen(port, host);`);
    const { url, folders, stop } = await startInstance({ binary });
    onTestFinished(stop);

    const { pid, env } = JSON.parse(await (await fetch(url)).text());
    expect(Object.values(env)).not.toContain("the user's own");
    expect(env).toMatchObject({ HOME: folders.root, LOCALAI_MODELS_PATH: folders.models });
    const [gallery] = JSON.parse(env.LOCALAI_GALLERIES);
    expect(await (await fetch(gallery.url)).text()).toContain("variant-chat");

    await stop();
    expect(stillRunning([pid])).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("leaves nothing when it is interrupted while starting", async () => {
    const pidFile = join(folder, "pid");
    const binary = fakeLocalAI(`
      require("node:fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
      setInterval(() => {}, 1000);`);
    const interruption = new AbortController();
    const starting = startInstance({ binary, signal: interruption.signal });
    await eventually(() => expect(readFileSync(pidFile, "utf8")).toMatch(/^\d+$/));

    interruption.abort();
    await expect(starting).rejects.toThrow("aborted");
    expect(stillRunning([Number(readFileSync(pidFile, "utf8"))])).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });
});
