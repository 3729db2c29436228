import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Driver } from "./driver.js";
import { chat } from "./measure.js";
import { Child, freePort } from "./process.js";
import { OURS, type Rig } from "./rig.js";

export interface Server {
  driver: Driver;
  port: number;
}

/** In a thread of its own, since making a heavy call holds up this one. Any message makes it report. */
const PINGER = `
  const { parentPort, workerData: url } = require("node:worker_threads");
  const ping = () => new Promise((done) => require("node:http").get(url, (answer) => answer.resume().on("end", done)));
  let longest = 0;
  let isAsked = false;
  parentPort.on("message", () => { isAsked = true; });
  (async () => {
    for (;;) {
      const sent = performance.now();
      await ping();
      longest = Math.max(longest, performance.now() - sent);
      if (isAsked) { parentPort.postMessage(longest); longest = 0; isAsked = false; }
      await new Promise((done) => setTimeout(done, 2));
    }
  })();`;

/** Our HTTP server, warmed by one small call, and a client of it. No call of it answers `pending`. */
export async function serve(rig: Rig): Promise<Server> {
  const port = await freePort();
  const env = {
    LOCALAI_BASE_URL: rig.lifelike(),
    LOCALAI_MCP_FILE_URL_HOSTS: "127.0.0.1",
    LOCALAI_MCP_WAIT_SECONDS: "600",
  };
  const child = new Child(rig.ours(["serve", "--port", String(port)], { env }));
  await child.listening(port);
  const driver = await Driver.open(child, "2025", { port });
  await chat(driver, OURS, 0);
  return { driver, port };
}

/** The longest that another client waits for an answer during `work`, in milliseconds. */
export async function longestStall({ port }: Server, work: () => Promise<unknown>): Promise<number> {
  const pinger = new Worker(PINGER, {
    eval: true,
    workerData: `http://127.0.0.1:${port}/healthz`,
    execArgv: [],
  });
  const longestSinceAsked = async (): Promise<number> => {
    pinger.postMessage("");
    return (await once(pinger, "message"))[0];
  };
  try {
    await longestSinceAsked();
    await work();
    return await longestSinceAsked();
  } finally {
    await pinger.terminate();
  }
}
