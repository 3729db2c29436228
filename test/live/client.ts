import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { packagePath } from "../../runtime/core/package.js";
import type { CallTool } from "./take-step.js";

interface Connection {
  url: string;
  apiKey: string;
  disposable: boolean;
  root: string;
}

/** Starts the built server with none of this shell's LocalAI settings, and calls it as a model would. */
export async function startClient({ url, apiKey, disposable, root }: Connection, signal: AbortSignal) {
  const env = {
    LOCALAI_BASE_URL: url,
    LOCALAI_API_KEY: apiKey,
    LOCALAI_MCP_READ_ONLY: String(!disposable),
    LOCALAI_MCP_FILE_ROOT: root,
    LOCALAI_MCP_OUTPUT_DIR: join(root, "output"),
    // Short, so that slow work goes through `pending` and downloads can be caught running.
    LOCALAI_MCP_WAIT_SECONDS: "2",
    LOCALAI_REQUEST_TIMEOUT: "1800",
  };
  const client = new Client({ name: "test-live", version: "0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [packagePath("dist/cli.cjs")], env }),
  );
  const listed = new Set((await client.listTools()).tools.map(({ name }) => name));
  const call: CallTool = async (tool, input = {}) => {
    const { content } = await client.callTool(
      listed.has(tool)
        ? { name: tool, arguments: input as Record<string, unknown> }
        : { name: "execute_additional_tool", arguments: { tool_name: tool, arguments: input } },
      { signal },
    );
    return JSON.parse((content as [{ text: string }])[0].text);
  };
  return { call, env, close: () => client.close() };
}
