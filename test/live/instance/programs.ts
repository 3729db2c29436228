import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, closeSync, constants, openSync, readFileSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

const START_SECONDS = 120;
const STOP_SECONDS = 15;
const LOG_LINES = 20;

interface Launch extends Pick<SpawnOptions, "cwd" | "uid" | "gid"> {
  command: string;
  args: string[];
  /** The program's whole environment, besides PATH. */
  env?: Record<string, string>;
}

type Readiness = (log: string) => boolean | Promise<boolean>;

/** The absolute path of a program. As in a shell, a name without a slash is looked for on PATH. */
export function findProgram(name: string, advice: string): string {
  const isPath = name.includes("/");
  const folders = isPath ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const path = folders
    .map((folder) => resolve(folder, name))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  if (!path) throw new Error(`There is no file ${name}${isPath ? "" : " on PATH"}. ${advice}`);
  try {
    accessSync(path, constants.X_OK);
  } catch {
    throw new Error(`${path} is not executable. Run chmod +x on it.`);
  }
  return path;
}

/** The processes of one instance. Each writes its log to `<name>.log` in `logFolder`. */
export class Programs {
  readonly #children = new Map<string, ChildProcess>();
  readonly #logFolder: string;
  readonly #signal?: AbortSignal;

  constructor(logFolder: string, signal?: AbortSignal) {
    this.#logFolder = logFolder;
    this.#signal = signal;
  }

  /** Runs a program to its end, which must be a success. */
  async run(name: string, launch: Launch): Promise<void> {
    const child = await this.#spawn(name, launch);
    await this.#poll(name, () => hasEnded(child));
    if (child.exitCode !== 0) throw new Error(this.#ending(name, child));
    this.#children.delete(name);
  }

  /** Starts a server, and waits until it is ready. */
  async start(name: string, launch: Launch, isReady: Readiness): Promise<void> {
    await this.#spawn(name, launch);
    await this.waitUntil(name, isReady);
  }

  /** Waits on a server that has been started. Fails at once if any server ends meanwhile. */
  waitUntil(name: string, isReady: Readiness): Promise<void> {
    return this.#poll(name, () => {
      this.assertRunning();
      return isReady(this.#log(name));
    });
  }

  /** Throws if a server has ended, with the end of its log. */
  assertRunning(): void {
    for (const [name, child] of this.#children)
      if (hasEnded(child)) throw new Error(this.#ending(name, child));
  }

  /** Stops the newest first, since it may need the older ones in order to shut down. */
  async stop(): Promise<void> {
    for (const name of [...this.#children.keys()].reverse()) await this.stopOne(name);
  }

  async stopOne(name: string): Promise<void> {
    const child = this.#children.get(name);
    if (!child || hasEnded(child)) return;
    // SIGINT, since on SIGTERM PostgreSQL waits for its clients to leave.
    signalGroup(child, "SIGINT");
    const deadline = setTimeout(() => signalGroup(child, "SIGKILL"), STOP_SECONDS * 1000);
    await once(child, "exit");
    clearTimeout(deadline);
  }

  /** For when this process is exiting and cannot wait. */
  kill(): void {
    for (const child of this.#children.values()) if (!hasEnded(child)) signalGroup(child, "SIGKILL");
  }

  async #spawn(name: string, { command, args, env, ...options }: Launch): Promise<ChildProcess> {
    this.#signal?.throwIfAborted();
    const log = openSync(join(this.#logFolder, `${name}.log`), "a");
    try {
      const child = spawn(command, args, {
        ...options,
        env: { PATH: process.env.PATH, ...env },
        stdio: ["ignore", log, log],
        // In a process group of its own, so that Ctrl-C reaches only us and we stop things in order.
        detached: true,
      });
      await once(child, "spawn");
      this.#children.set(name, child);
      return child;
    } catch (error) {
      throw new Error(`${name} could not be started: ${(error as Error).message}`);
    } finally {
      closeSync(log);
    }
  }

  async #poll(name: string, isDone: () => boolean | Promise<boolean>): Promise<void> {
    const giveUpAt = Date.now() + START_SECONDS * 1000;
    while (!(await isDone())) {
      if (Date.now() > giveUpAt)
        throw new Error(this.#withLog(name, `was not ready after ${START_SECONDS} s`));
      await sleep(100, undefined, { signal: this.#signal });
    }
  }

  #ending(name: string, { exitCode, signalCode }: ChildProcess): string {
    return this.#withLog(name, `exited with ${signalCode ?? `code ${exitCode}`}`);
  }

  #withLog(name: string, problem: string): string {
    const lines = this.#log(name).trimEnd().split("\n").slice(-LOG_LINES).join("\n");
    return `${name} ${problem}. ${lines ? `Its log ends:\n${lines}` : "Its log is empty."}`;
  }

  #log(name: string): string {
    return stripVTControlCharacters(readFileSync(join(this.#logFolder, `${name}.log`), "utf8"));
  }
}

function hasEnded({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null;
}

/** The whole group, in case the program is a script that starts the real one. */
function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  process.kill(-(pid as number), signal);
}
