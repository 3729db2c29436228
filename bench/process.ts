import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";

export interface Command {
  argv: string[];
  cwd: string;
  env?: Record<string, string>;
}

const KEPT_STDERR = 2000;
const running = new Set<Child>();

// A run that crashes must not leave its servers behind.
process.on("exit", (): void => {
  for (const child of running) child.process.kill();
});

/** A process under measurement. The figures are the kernel's, so they mean the same for Node and Go. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Settles when the process has ended, with an error that says how. */
  readonly ended: Promise<Error>;

  constructor({ argv: [program = "", ...args], cwd, env }: Command) {
    // None of the user's settings, proxies or keys may reach a contender.
    this.process = spawn(program, args, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } });
    let stderr = "";
    this.process.stderr.on("data", (chunk: Buffer): void => {
      stderr = (stderr + chunk).slice(-KEPT_STDERR);
    });
    running.add(this);
    this.ended = once(this.process, "close").then(([code, signal]): Error => {
      running.delete(this);
      return new Error(`${program} ${args.join(" ")} ended with ${code ?? signal}\n${stderr}`);
    });
  }

  /** Time on a CPU so far, over all threads: the collector's and the compiler's count too. */
  cpuMs(): number {
    const threads = `/proc/${this.process.pid}/task`;
    const nanoseconds = (thread: string): number =>
      Number.parseInt(readFileSync(`${threads}/${thread}/schedstat`, "utf8"), 10);
    return readdirSync(threads).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
  }

  residentMiB(): number {
    return this.#statusMiB("VmRSS");
  }

  peakMiB(): number {
    return this.#statusMiB("VmHWM");
  }

  async listening(port: number): Promise<void> {
    while (running.has(this)) {
      const socket = connect(port, "127.0.0.1");
      if (await once(socket, "connect").catch(() => sleep(20))) return void socket.destroy();
    }
    throw await this.ended;
  }

  /** What the process printed, once it has ended well. */
  async output(): Promise<string> {
    const [printed, ending] = await Promise.all([text(this.process.stdout), this.ended]);
    if (this.process.exitCode !== 0) throw ending;
    return printed;
  }

  async stop(): Promise<void> {
    this.process.kill();
    await this.ended;
  }

  #statusMiB(field: string): number {
    const status = readFileSync(`/proc/${this.process.pid}/status`, "utf8");
    return Number.parseInt(status.split(`${field}:`)[1] ?? "", 10) / 1024;
  }
}

export async function stopAll(): Promise<void> {
  await Promise.all([...running].map((child) => child.stop()));
}

/** The peer cannot be told to pick its own port, so every server is handed one. */
export function freePort(): Promise<number> {
  return getPort({ host: "127.0.0.1" });
}
