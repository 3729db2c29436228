// A lock on one item, shared by every process that shares the output folder. It is written by hand because
// the lock-file libraries install signal handlers, which have no place in a program that embeds us.

import { createHash } from "node:crypto";
import { addAbortListener } from "node:events";
import { mkdir, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../runtime/core/feature.js";
import { unguessable } from "../runtime/files/outputs.js";

const HEARTBEAT_MS = 2000;
const DEAD_AFTER_MS = 15_000;
const LONGEST_BACK_OFF_MS = 50;

/** The last work in line for each item, within this process. */
const lastInLine = new Map<string, Promise<unknown>>();

type Caller = Pick<Context, "settings" | "signal">;

/** A name that is safe in a path, for one item of one LocalAI. */
export function fileNameFor(item: string, { settings }: Pick<Context, "settings">): string {
  const address = settings.baseUrl.replace(/(?<=:\/\/)(localhost|\[::1\])(?=[:/]|$)/, "127.0.0.1");
  return createHash("sha256").update(`${address} ${item}`).digest("hex").slice(0, 32);
}

/** Runs `work` once no other work on that item is under way. Without this, two edits would undo each other. */
export function inTurn<Result>(item: string, caller: Caller, work: () => Promise<Result>): Promise<Result> {
  const key = fileNameFor(item, caller);
  const run = async (): Promise<Result> => {
    const release = await claim(key, caller);
    return work().finally(release);
  };
  const before = lastInLine.get(key);
  const result = before ? unlessAborted(before, caller.signal).then(run) : run();
  const settled = Promise.allSettled([before, result]).then(() => undefined);
  lastInLine.set(key, settled);
  void settled.then(() => lastInLine.get(key) === settled && lastInLine.delete(key));
  return result;
}

function unlessAborted(wait: Promise<unknown>, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    void wait.then(resolve).finally(() => listener[Symbol.dispose]());
  });
}

/**
 * Each process leaves a ticket and then looks for others. Whoever finds none has the turn, and the rest
 * take theirs back and try again. A dead process's ticket goes stale, so nobody has to break a lock.
 */
async function claim(key: string, { settings, signal }: Caller): Promise<() => Promise<void>> {
  const folder = join(settings.outputDir, ".turns");
  const ticket = join(folder, `${key}.${unguessable()}`);
  const withdraw = (): Promise<void> => rm(ticket, { force: true });
  for (;;) {
    signal.throwIfAborted();
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(ticket, "");
    } catch {
      // A full or read-only folder must not stop every edit. They still take turns within this process.
      return async () => undefined;
    }
    const tickets = (await readdir(folder)).filter((name) => name.startsWith(key));
    const rivals = tickets.map((name) => join(folder, name)).filter((path) => path !== ticket);
    if (!(await Promise.all(rivals.map(isAlive))).includes(true)) break;
    await withdraw();
    await sleep(Math.random() * LONGEST_BACK_OFF_MS);
  }
  const beat = (): Promise<void> => utimes(ticket, new Date(), new Date()).catch(() => undefined);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  return () => {
    clearInterval(heartbeat);
    return withdraw();
  };
}

async function isAlive(ticket: string): Promise<boolean> {
  const file = await stat(ticket).catch(() => undefined);
  return file !== undefined && Date.now() - file.mtimeMs < DEAD_AFTER_MS;
}
