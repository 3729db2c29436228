import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { CLI, textOf } from "./session.js";

/** Starts a program with these variables alone. Its input stays open, as many parents leave it. */
export function start(command: string, args: string[], env: Record<string, string> = {}) {
  const child = spawn(command, args, { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(
    ([stdout, stderr, [code]]) => ({ stdout, stderr, code }),
  );
  return { child, ended };
}

export function cli(args: string[], env?: Record<string, string>) {
  return start(process.execPath, [CLI, ...args], env).ended;
}

/** Runs a line of shell in which `cli` is our command. */
export function shell(line: string, env: Record<string, string> = {}) {
  const script = `cli() { "$NODE" "$CLI" "$@"; }\n${line}`;
  return start("/bin/sh", ["-c", script], {
    PATH: process.env.PATH ?? "",
    NODE: process.execPath,
    CLI,
    ...env,
  }).ended;
}

/** Starts a server as a host would, and gives a way to call its listed tools. */
export async function launch(parameters: StdioServerParameters) {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StdioClientTransport(parameters));
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}) =>
    JSON.parse(textOf(await client.callTool({ name, arguments: input })));
  return { client, call };
}
