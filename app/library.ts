import { setImmediate } from "node:timers/promises";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { type StdioServerHandle, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Environment } from "../runtime/core/settings.js";
import { serverFactory } from "../runtime/mcp/server.js";
import { closeServices } from "../runtime/pipeline/services.js";
import { type Options, readOptions } from "./options.js";
import { startServices } from "./wiring.js";

export type { Options };

/** The client's end of a connection. Spelt out so that it fits either line of the SDK and needs neither. */
export interface ClientTransport {
  start(): Promise<void>;
  send(message: object): Promise<void>;
  close(): Promise<void>;
}

export interface EmbeddedServer {
  /** Opens an in-memory connection for one MCP client: `await client.connect(server.connect())`. */
  connect(): ClientTransport;
  /** Gives running calls `graceSeconds` to finish, stops the rest, and ends every connection. */
  close(graceSeconds?: number): Promise<void>;
}

/**
 * The server inside your own process, with the tools and policy of the command. It reads the
 * `LOCALAI_*` variables only from an `environment` that you pass, such as `process.env`.
 */
export function createServer(options: Options = {}, environment: Environment = {}): EmbeddedServer {
  const services = startServices(readOptions(options, environment));
  const factory = serverFactory(services);
  const connections = new Set<StdioServerHandle>();
  let closed = false;
  return {
    connect(): ClientTransport {
      if (closed) throw new Error("This server is closed. Call createServer again.");
      const [clientEnd, transport] = InMemoryTransport.createLinkedPair();
      // Despite its name it takes any transport, and it is what serves both protocol revisions on one.
      const connection = serveStdio(factory, { transport });
      connections.add(connection);
      const sdkOnClose = transport.onclose;
      transport.onclose = (): void => {
        connections.delete(connection);
        sdkOnClose?.();
      };
      return clientEnd;
    },
    async close(graceSeconds = 0): Promise<void> {
      closed = true;
      await closeServices(services, graceSeconds);
      // The calls that have just ended still have their answers to send.
      await setImmediate();
      await Promise.all([...connections].map((connection) => connection.close()));
    },
  };
}
