import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, type ClientOptions, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { readSettings } from "../../app/settings.js";
import { startServices } from "../../app/wiring.js";
import { packagePath } from "../../runtime/core/package.js";
import { listen } from "../../runtime/mcp/http.js";
import { type Routes, type SocketHandler, standIn } from "./stand-in.js";

export const CLI = packagePath("dist/cli.cjs");

export interface Options {
  env?: Record<string, string>;
  /** HTTP runs from source in this process; stdio runs the built bundle. */
  transport?: "http" | "stdio";
  revision?: "2025" | "2026";
  capabilities?: ClientOptions["capabilities"];
}

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "localai-mcp-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Settings that keep a test's files in a folder of its own. */
export function isolated(baseUrl: string, root = scratchFolder()) {
  return {
    LOCALAI_BASE_URL: baseUrl,
    LOCALAI_MCP_FILE_ROOT: root,
    LOCALAI_MCP_OUTPUT_DIR: join(root, "output"),
    MCP_PORT: "0",
  };
}

export async function serveHttp(env: Record<string, string>) {
  const server = await listen(startServices(readSettings(env)));
  onTestFinished(() => server.close());
  return server;
}

/** A real MCP client, connected to our server for the LocalAI at `baseUrl`. All of it stops with the test. */
export async function connect(
  baseUrl: string,
  { env, transport = "http", revision = "2026", capabilities }: Options = {},
) {
  const variables = { ...isolated(baseUrl), ...env };
  const versionNegotiation = revision === "2026" ? { mode: { pin: "2026-07-28" } } : undefined;
  const client = new Client({ name: "test", version: "0" }, { capabilities, versionNegotiation });
  const wire =
    transport === "stdio"
      ? new StdioClientTransport({ command: process.execPath, args: [CLI], env: variables })
      : new StreamableHTTPClientTransport(new URL((await serveHttp(variables)).url));
  await client.connect(wire);
  onTestFinished(() => client.close());
  const listed = new Set((await client.listTools()).tools.map(({ name }) => name));

  /** Calls a tool as a model would: directly when it is listed, and otherwise through the gateway. */
  const result = (name: string, input: unknown = {}, options?: Parameters<Client["callTool"]>[1]) =>
    client.callTool(
      listed.has(name)
        ? { name, arguments: input as Record<string, unknown> }
        : {
            name: "execute_additional_tool",
            arguments: { tool_name: name, arguments: JSON.stringify(input) },
          },
      options,
    );
  /** The same, giving the JSON of the first block. */
  const call = async (...given: Parameters<typeof result>) => JSON.parse(textOf(await result(...given)));
  return {
    client,
    wire,
    call,
    result,
    root: variables.LOCALAI_MCP_FILE_ROOT,
    outputDir: variables.LOCALAI_MCP_OUTPUT_DIR,
  };
}

export function textOf({ content }: { content: unknown }): string {
  return (content as [{ text: string }])[0].text;
}

/** A stand-in for LocalAI with these routes, and a client that reaches it through our server. */
export async function session(routes: Routes = {}, options: Options & { onSocket?: SocketHandler } = {}) {
  const localai = await standIn(routes, options.onSocket);
  return { localai, ...(await connect(localai.url, options)) };
}
