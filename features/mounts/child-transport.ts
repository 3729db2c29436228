import type { ChildProcess, ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { messageOf } from "../../runtime/core/outcome.js";
import type { Program } from "./entry.js";

/** How long a program gets to exit once its input has closed, and again once it is asked to. */
const PATIENCE_MS = 400;
/** Each line that is no message costs an exception, so a flood of them would stall every other call. */
const MOST_STRAY_LINES = 10_000;
const WINDOWS = process.platform === "win32";

/**
 * MCP over a program's standard streams. The SDK's transport ends only the process that it started,
 * which under npx or uvx is a launcher; this one ends the whole process group.
 */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the connection broke, if it was not we who closed it. */
  fault?: string;
  readonly #program: Program;
  readonly #buffer: ReadBuffer;
  readonly #onStderr: (chunk: Buffer) => void;
  #child?: ChildProcessWithoutNullStreams;
  #watchdog?: ChildProcess;
  #streamsClosed?: Promise<unknown>;
  #closed?: Promise<void>;
  #linesSinceMessage = 0;

  constructor(program: Program, maxBufferSize: number, onStderr: (chunk: Buffer) => void) {
    this.#program = program;
    this.#buffer = new ReadBuffer({ maxBufferSize });
    this.#onStderr = onStderr;
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#program;
    const options = {
      env: { ...getDefaultEnvironment(), ...env },
      cwd,
      detached: !WINDOWS,
      windowsHide: true,
    };
    const child = spawn(command, args, options) as ChildProcessWithoutNullStreams;
    this.#child = child;
    this.#watchdog = child.pid && !WINDOWS ? watchOver(child.pid) : undefined;
    this.#streamsClosed = new Promise((resolve) => child.once("close", resolve));
    child.on("error", ({ code }: NodeJS.ErrnoException) =>
      this.#break(`could not start "${command}"${cwd ? ` in ${cwd}` : ""} (${code})`),
    );
    child.on("exit", (code, signal) =>
      this.#break(signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
    child.stdin.on("error", (error) => this.onerror?.(error));
    child.stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    child.stderr.on("data", this.#onStderr);
    await once(child, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#closed ??= this.#end().finally(() => this.onclose?.());
    return this.#closed;
  }

  #receive(chunk: Buffer): void {
    this.#linesSinceMessage += chunk.toString("latin1").split("\n").length - 1;
    if (this.#linesSinceMessage > MOST_STRAY_LINES) {
      this.#break("floods its stdout with text that is not MCP");
      this.#child?.stdout.destroy();
      return;
    }
    try {
      this.#buffer.append(chunk);
    } catch {
      this.#break("sent more than LOCALAI_MCP_MAX_RESPONSE_BYTES in one message");
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.#linesSinceMessage = 0;
        this.onmessage?.(message);
      } catch (error) {
        // Servers log to stdout by mistake, and the line after may be the answer.
        this.onerror?.(new Error(messageOf(error)));
      }
    }
  }

  #break(fault: string): void {
    if (!this.#closed) this.fault = fault;
    void this.close();
  }

  async #end(): Promise<void> {
    const child = this.#child;
    if (!child?.pid) return;
    const { pid, stdin, stdout, stderr } = child;
    for (const urge of [() => stdin.end(), () => endGroup(pid, "SIGTERM")]) {
      urge();
      await Promise.race([this.#streamsClosed, sleep(PATIENCE_MS)]);
    }
    endGroup(pid, "SIGKILL");
    this.#watchdog?.kill("SIGKILL");
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
}

function endGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    if (WINDOWS) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    else process.kill(-pid, signal);
  } catch {
    // Nothing of the group is left.
  }
}

/** Ends the process group even if we are killed: this shell waits on a pipe that closes when we exit. */
function watchOver(pid: number): ChildProcess {
  const script = 'read _; kill -s TERM -- "-$0" && sleep 1; kill -s KILL -- "-$0"';
  return spawn("/bin/sh", ["-c", script, String(pid)], {
    env: getDefaultEnvironment(),
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  }).on("error", () => undefined);
}
