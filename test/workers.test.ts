import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  childrenOf,
  clientOf,
  eventually,
  launchServe,
  portClosed,
  serving,
  stillRunning,
} from "./support/processes.js";
import { isolated, scratchFolder } from "./support/session.js";
import { slowLocalAi } from "./support/slow-localai.js";

async function workers(MCP_WORKERS = "2", env = {}) {
  const localai = await slowLocalAi();
  const server = await serving({ ...isolated(localai.url), MCP_WORKERS, ...env });
  return { localai, server, ...(await clientOf(server.url)) };
}

test("a worker that dies is replaced, and its replacement serves", async () => {
  const { server } = await workers();
  const original = childrenOf(server.pid);
  expect(original).toHaveLength(2);
  for (const pid of original) {
    process.kill(pid, "SIGKILL");
    await server.said(new RegExp(`worker ${pid} was ended by SIGKILL; starting another`));
    await server.said(new RegExp(`has replaced worker ${pid}`));
  }
  expect(childrenOf(server.pid)).toHaveLength(2);
  expect(await (await clientOf(server.url)).call("list_models")).toMatchObject({ ok: true });
  expect(server.output().match(/is serving/g)).toHaveLength(1);
});

test.each([
  ["one process", "1", "SIGTERM", 1],
  ["the primary", "2", "SIGTERM", 1],
  ["the whole process group", "2", "SIGTERM", -1],
  ["the whole process group", "2", "SIGINT", -1],
])("a call in flight finishes when %s of %s gets %s", async (_who, count, signal, sign) => {
  const { server, localai, call } = await workers(count);
  const children = childrenOf(server.pid);
  const answer = call(...localai.slowCall);
  await localai.reached();
  process.kill(sign * server.pid, signal);
  await portClosed(server.url);
  localai.finish();
  expect(await answer).toMatchObject({ ok: true, mime_type: "audio/wav" });
  expect(await server.exited).toBe(0);
  expect(stillRunning(children)).toEqual([]);
});

test("workers do not outlive a killed primary", async () => {
  const { server } = await workers();
  const children = childrenOf(server.pid);
  process.kill(server.pid, "SIGKILL");
  await eventually(() => expect(stillRunning(children)).toEqual([]));
});

test.each([
  ["a taken port", (MCP_PORT: string) => ({ MCP_PORT }), /EADDRINUSE/g],
  ["an unknown tool", () => ({ LOCALAI_MCP_DENY_TOOLS: "delete_modle" }), /LOCALAI_MCP_DENY_TOOLS/g],
  ["a bad value", () => ({ MCP_TIMEOUT: "soon" }), /MCP_TIMEOUT/g],
])("%s is named once and nothing is retried", async (_fault, env, cause) => {
  const { url } = await slowLocalAi();
  const server = launchServe({ ...isolated(url), MCP_WORKERS: "3", ...env(new URL(url).port) });
  expect(await server.exited).toBe(2);
  expect(server.output().match(cause)).toHaveLength(1);
  expect(server.output()).not.toContain("starting another");
});

test("replacements that cannot start end the server instead of looping", async () => {
  const preload = join(scratchFolder(), "preload.cjs");
  writeFileSync(preload, "");
  const { server } = await workers("2", { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });
  writeFileSync(preload, "process.exit(9)");
  const children = childrenOf(server.pid);
  process.kill(children[0], "SIGKILL");
  expect(await server.exited).toBe(2);
  expect(server.output()).toMatch(/keep failing to start: worker \d+ exited with code 9/);
  expect(stillRunning(children)).toEqual([]);
});
