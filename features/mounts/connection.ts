import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallToolResult,
  Client,
  type Progress,
  ProtocolError,
  ProtocolErrorCode,
  type Tool as RemoteTool,
  type RequestOptions,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import type { JsonObject } from "../../runtime/core/json.js";
import { messageOf } from "../../runtime/core/outcome.js";
import { PACKAGE_NAME, VERSION } from "../../runtime/core/package.js";
import { unlessAborted } from "./abort.js";
import { ChildTransport } from "./child-transport.js";
import type { Endpoint, Program } from "./entry.js";

/** Our abort signal enforces the timeout, so the SDK's own is set very high. */
const UNLIMITED = { timeout: 2 ** 31 - 1 };
const GOODBYE_MS = 1000;

export interface ConnectionOptions {
  maxMessageBytes: number;
  onStderr(chunk: Buffer): void;
}

/** One conversation with another MCP server. This file loads the SDK's client, which is large, so it is imported lazily. */
export class Connection {
  /** False once the other side has gone, or has failed in any way but by answering with an error. */
  usable = true;
  readonly #target: Program | Endpoint;
  readonly #options: ConnectionOptions;
  #transport?: Transport;
  #client?: Promise<Client>;
  #closed?: Promise<void>;

  constructor(target: Program | Endpoint, options: ConnectionOptions) {
    this.#target = target;
    this.#options = options;
  }

  listTools(signal: AbortSignal): Promise<RemoteTool[]> {
    return this.#ask(signal, async (client, options) =>
      client.getServerCapabilities()?.tools ? (await client.listTools(undefined, options)).tools : [],
    );
  }

  callTool(
    { name, inputSchema }: RemoteTool,
    input: JsonObject,
    signal: AbortSignal,
    onprogress: (progress: Progress) => void,
  ): Promise<CallToolResult> {
    // Without its output schema, an answer that strays from that schema is not thrown away.
    const toolDefinition = { name, inputSchema };
    return this.#ask(signal, (client, options) =>
      client.callTool({ name, arguments: input }, { ...options, onprogress, toolDefinition }),
    );
  }

  close(): Promise<void> {
    this.usable = false;
    this.#closed ??= hangUp(this.#transport);
    return this.#closed;
  }

  async #ask<Answer>(
    signal: AbortSignal,
    request: (client: Client, options: RequestOptions) => Promise<Answer>,
  ): Promise<Answer> {
    signal.throwIfAborted();
    try {
      this.#client ??= this.#open().catch((error: unknown) => {
        this.usable = false;
        throw error;
      });
      return await request(await unlessAborted(this.#client, signal), { ...UNLIMITED, signal });
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof ProtocolError) throw new Error(`answered: ${error.message}`);
      this.usable = false;
      const fault = this.#transport instanceof ChildTransport && this.#transport.fault;
      throw new Error(fault || `failed: ${describe(error)}`);
    }
  }

  /** Some programs exit at a request that precedes `initialize`, so one is probed only if it refuses that. */
  async #open(): Promise<Client> {
    const target = this.#target;
    try {
      return await this.#connect("url" in target && !target.sse ? "auto" : "legacy");
    } catch (error) {
      const wantsNewer =
        error instanceof ProtocolError && error.code === ProtocolErrorCode.UnsupportedProtocolVersion;
      await hangUp(this.#transport);
      if (!wantsNewer || this.#closed) throw error;
      return this.#connect("auto");
    }
  }

  async #connect(mode: "auto" | "legacy"): Promise<Client> {
    const client = new Client({ name: PACKAGE_NAME, version: VERSION }, { versionNegotiation: { mode } });
    this.#transport = transportTo(this.#target, this.#options);
    await client.connect(this.#transport, UNLIMITED);
    client.onclose = (): void => {
      this.usable = false;
    };
    return client;
  }
}

function transportTo(
  target: Program | Endpoint,
  { maxMessageBytes, onStderr }: ConnectionOptions,
): Transport {
  if ("command" in target) return new ChildTransport(target, maxMessageBytes, onStderr);
  const Kind = target.sse ? SSEClientTransport : StreamableHTTPClientTransport;
  return new Kind(new URL(target.url), { requestInit: { headers: target.headers } });
}

async function hangUp(transport: Transport | undefined): Promise<void> {
  if (transport instanceof StreamableHTTPClientTransport) {
    // A session left open on every call would pile up on that server.
    await Promise.race([transport.terminateSession().catch(() => undefined), sleep(GOODBYE_MS)]);
  }
  await transport?.close();
}

/** The innermost cause says most: `fetch failed` wraps `connect ECONNREFUSED`. */
function describe(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error && error.cause.message)
    return describe(error.cause);
  const status = error instanceof Error && "status" in error && error.status ? `HTTP ${error.status}: ` : "";
  return status + messageOf(error).slice(0, 300);
}
