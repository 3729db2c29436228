import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, vi } from "vitest";
import { CLI, textOf } from "./session.js";

export { freePort } from "../../bench/process.js";

export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { timeout: 20_000 });

function processes() {
  const rows = spawnSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
    .stdout.trim()
    .split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export const stillRunning = (pids: number[]) =>
  processes().flatMap(({ pid }) => (pids.includes(pid) ? pid : []));
export const childrenOf = (id: number) =>
  processes().flatMap(({ pid, parent }) => (parent === id ? pid : []));

/** Waits until new connections are refused. `fetch` could go on using an old one. */
export function portClosed(url: string) {
  return eventually(async () => {
    const socket = connect(Number(new URL(url).port), "127.0.0.1");
    await expect(once(socket, "connect").finally(() => socket.destroy())).rejects.toThrow("ECONNREFUSED");
  });
}

/** Runs a program in a process group of its own, which ends with the test. */
export function launch(command: string, args: string[], env: Record<string, string> = {}, cwd?: string) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env }, cwd, detached: true });
  const pid = child.pid as number;
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const exited = once(child, "close").then(([code, signal]) => code ?? signal);
  onTestFinished(async () => {
    if (stillRunning([pid]).length > 0) process.kill(-pid, "SIGKILL");
    await exited;
  });
  /** The first match in what the program has printed, once there is one. */
  const said = (pattern: RegExp) =>
    eventually(() => pattern.exec(output)?.[0] ?? Promise.reject(new Error(`No ${pattern} in: ${output}`)));
  return { pid, exited, said, output: () => output };
}

export const launchServe = (env: Record<string, string>) => launch(process.execPath, [CLI, "serve"], env);

/** The built `localai-mcp serve`, once it listens. */
export async function serving(env: Record<string, string>) {
  const server = launchServe(env);
  return { ...server, url: await server.said(/(?<=serving )\S+/) };
}

export async function clientOf(url: string, mode: "legacy" | "auto" = "auto") {
  const client = new Client({ name: "test", version: "0" }, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}) =>
    JSON.parse(textOf(await client.callTool({ name, arguments: input })));
  return { client, call };
}
