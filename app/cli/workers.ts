import cluster, { type Worker } from "node:cluster";
import { setTimeout as sleep } from "node:timers/promises";

const RESTART_PAUSE_MS = 500;
const MOST_FAILED_STARTS = 3;

interface Life {
  name: string;
  /** The address that the worker serves, or undefined if it ended first. */
  url: Promise<string | undefined>;
  /** How it ended, in words. */
  end: Promise<string>;
}

/** Keeps `count` copies of this command serving one port until `stopped`, then waits while they drain. */
export async function superviseWorkers(
  count: number,
  announce: (url: string) => void,
  stopped: Promise<unknown>,
): Promise<void> {
  const alive = new Map<Worker, Life>();
  let stopping = false;

  const fork = (): Life => {
    const worker = cluster.fork();
    const life = lifeOf(worker);
    alive.set(worker, life);
    void life.end.then(() => alive.delete(worker));
    return life;
  };

  const keepAlive = async (first: Life): Promise<void> => {
    let failedStarts = 0;
    for (let life = first, previous = first; ; previous = life, life = fork()) {
      failedStarts = (await life.url) ? 0 : failedStarts + 1;
      if (!failedStarts && life !== first)
        console.error(`localai-mcp: ${life.name} has replaced ${previous.name}.`);
      const end = await life.end;
      await sleep(RESTART_PAUSE_MS);
      if (stopping) return;
      if (failedStarts === MOST_FAILED_STARTS) throw new Error(`Workers keep failing to start: ${end}.`);
      console.error(`localai-mcp: ${end}; starting another.`);
    }
  };

  const run = async (): Promise<unknown> => {
    // One goes first, so that a bad setting or a taken port is said once and nothing is retried.
    const first = fork();
    const url = await first.url;
    if (stopping) return;
    if (!url) throw new Error(`Could not start: ${await first.end}.`);
    const lives = [first, ...Array.from({ length: count - 1 }, fork)];
    void Promise.all(lives.map((life) => life.url)).then(() => stopping || announce(url));
    return Promise.all(lives.map(keepAlive));
  };

  try {
    await Promise.race([stopped, run()]);
  } finally {
    stopping = true;
    for (const worker of alive.keys()) worker.process.kill("SIGTERM");
    await Promise.all([...alive.values()].map((life) => life.end));
  }
}

function lifeOf(worker: Worker): Life {
  const name = `worker ${worker.process.pid}`;
  const end = new Promise<string>((resolve) => {
    worker.once("exit", (code: number, signal: string | null) => {
      resolve(`${name} ${signal ? `was ended by ${signal}` : `exited with code ${code}`}`);
    });
    // A message to a worker that has just died fails too, but then its exit follows.
    worker.on("error", ({ message }: Error) => worker.process.pid ?? resolve(message));
  });
  const listening = new Promise<string>((resolve) => {
    worker.on("message", ({ url }: { url?: string }) => url && resolve(url));
  });
  return { name, url: Promise.race([listening, end.then(() => undefined)]), end };
}
