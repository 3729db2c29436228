import type { CallToolResult, Progress, Tool as RemoteTool } from "@modelcontextprotocol/client";
import type { Context } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { messageOf } from "../../runtime/core/outcome.js";
import type { Settings } from "../../runtime/core/settings.js";
import type { Connection } from "./connection.js";
import type { Entry } from "./entry.js";
import { appendToLog, logPath } from "./stderr-log.js";

/** Set for every child. A host's own file may list us, and we would then start ourselves without end. */
export const MOUNTED_MARK = "LOCALAI_MCP_IS_MOUNTED";

/** Another MCP server: the connections to it, and the time that it is given. */
export class MountedServer {
  readonly name: string;
  readonly entry: Entry;
  readonly #settings: Settings;
  readonly #open = new Set<Connection>();
  #kept?: Connection;
  #closed = false;

  constructor(name: string, entry: Entry, settings: Settings) {
    this.name = name;
    this.entry = entry;
    this.#settings = settings;
  }

  listTools(): Promise<RemoteTool[]> {
    return this.#use({ keep: false, log: true }, (connection, signal) => connection.listTools(signal));
  }

  callTool(tool: RemoteTool, input: JsonObject, context: Context): Promise<CallToolResult> {
    const report = ({ message = "Running", progress, total }: Progress): void =>
      context.progress(message, total ? (100 * progress) / total : undefined);
    return this.#use(
      { keep: this.entry.keepAlive, log: this.#settings.logServerErrors, cancel: context.signal },
      (connection, signal) => connection.callTool(tool, input, signal, report),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#open].map((connection) => this.#drop(connection)));
  }

  async #use<Answer>(
    { keep, log, cancel }: { keep: boolean; log: boolean; cancel?: AbortSignal },
    ask: (connection: Connection, signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer> {
    const { Connection } = await import("./connection.js");
    if (this.#closed) throw new Error("The server is shutting down.");
    const logFile = logPath(this.name, this.#settings);
    const { target, timeout: seconds = this.#settings.serverTimeout } = this.entry;
    const connection =
      keep && this.#kept?.usable
        ? this.#kept
        : new Connection(
            "env" in target ? { ...target, env: { ...target.env, [MOUNTED_MARK]: "1" } } : target,
            {
              maxMessageBytes: this.#settings.maxResponseBytes,
              onStderr: (chunk: Buffer): unknown => log && appendToLog(logFile, chunk),
            },
          );
    this.#open.add(connection);
    if (keep && this.#kept && this.#kept !== connection) void this.#drop(this.#kept);
    if (keep) this.#kept = connection;

    const limit = new AbortController();
    const late = new Error(`gave no answer in ${seconds} s (its "timeout", or MCP_TIMEOUT)`);
    const timer = setTimeout(() => limit.abort(late), seconds * 1000);
    try {
      return await ask(connection, cancel ? AbortSignal.any([cancel, limit.signal]) : limit.signal);
    } catch (error) {
      const stderr = log ? ` Any stderr is in ${logFile}.` : " MCP_LOG_ERRORS=1 logs its stderr.";
      const cause = messageOf(error).replace(/\.$/, "");
      throw new Error(`The mounted server "${this.name}" ${cause}.${"command" in target ? stderr : ""}`);
    } finally {
      clearTimeout(timer);
      if (!keep || !connection.usable || limit.signal.aborted) await this.#drop(connection);
    }
  }

  async #drop(connection: Connection): Promise<void> {
    await connection.close();
    this.#open.delete(connection);
  }
}
