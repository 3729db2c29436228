import assert from "node:assert/strict";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Driver } from "../driver.js";
import { sha256, times, wav } from "../fixtures.js";
import { chat, median } from "../measure.js";
import { Child, freePort } from "../process.js";
import { type Report, type Row, target } from "../report.js";
import { OURS, type Rig, type Setup } from "../rig.js";

const MOST_MS = 100;
const UPLOAD_BYTES = 99_000_000;

export interface HeavyCall {
  name: string;
  setup?: Setup;
  /** Makes whatever the call needs, and gives the function that calls and checks the answer. */
  prepare(rig: Rig): Promise<(driver: Driver) => Promise<unknown>>;
}

export const inlineUpload: HeavyCall = {
  name: "99 MB inline upload",
  async prepare() {
    const bytes = wav(UPLOAD_BYTES);
    const input = { model: "bench", file: `data:audio/wav;base64,${bytes.toString("base64")}` };
    return async (driver) =>
      assert.equal((await driver.callHidden("transcribe_audio", input)).data.text, sha256(bytes));
  },
};

export const manyEmbeddings: HeavyCall = calling("10,000 embeddings, 90 MB", "embed", {
  model: "bench",
  input: times(10_000, String),
});

export const base64Video: HeavyCall = {
  name: "A video as 93 MB of base64",
  prepare: async () => async (driver) => {
    const { size_bytes } = await driver.call("generate_video", { model: "bench", prompt: "70000000" });
    assert.equal(size_bytes, 70_000_044);
  },
};

const HEAVY_CALLS: HeavyCall[] = [
  inlineUpload,
  manyEmbeddings,
  base64Video,
  calling("A depth map of 2.4 million values", "estimate_depth", { model: "bench", image: "base64:AAAA" }),
  calling("Searching a gallery of the real one's size", "list_installable_models", { query: "qwen chat" }),
  calling("Masking and paging that whole gallery", "raw_request", {
    method: "GET",
    path: "/models/available",
  }),
  calling("Masking and paging a config with 2,000 secrets", "get_model_config", { name: "secretive" }),
  calling("Masking and paging 1,000 stored vectors, 9 MB", "get_stored_vectors", { keys: [[1]] }),
];

function calling(name: string, tool: string, input: object): HeavyCall {
  return { name, prepare: async () => (driver) => driver.callHidden(tool, input) };
}

/** In a thread of its own, since making a heavy call holds up this one. Any message makes it report. */
const PINGER = `
  const { parentPort, workerData: url } = require("node:worker_threads");
  const ping = () => new Promise((done) => require("node:http").get(url, (answer) => answer.resume().on("end", done)));
  let longest = 0;
  parentPort.on("message", () => { parentPort.postMessage(longest); longest = 0; });
  (async () => {
    for (;;) {
      const sent = performance.now();
      await ping();
      longest = Math.max(longest, performance.now() - sent);
      await new Promise((done) => setTimeout(done, 2));
    }
  })();`;

/** Our HTTP server, warmed by one small call, and a client of it. */
export async function serve(rig: Rig, setup?: Setup): Promise<{ driver: Driver; port: number }> {
  const port = await freePort();
  const child = new Child(rig.ours(["serve", "--port", String(port)], setup));
  await child.listening(port);
  const driver = await Driver.open(child, "2025", { port });
  await chat(driver, OURS, 0);
  return { driver, port };
}

export async function stalls(rig: Rig): Promise<Report> {
  const rows: Row[] = [];
  for (const { name, setup, prepare } of HEAVY_CALLS) {
    const call = await prepare(rig);
    const { driver, port } = await serve(rig, setup);
    const pinger = new Worker(PINGER, {
      eval: true,
      workerData: `http://127.0.0.1:${port}/healthz`,
      execArgv: [],
    });
    const longestSinceAsked = async (): Promise<number> => {
      pinger.postMessage("");
      return (await once(pinger, "message"))[0];
    };
    const waits: number[] = [];
    try {
      await longestSinceAsked();
      for (let round = 0; round < rig.repeats(3); round++) {
        await call(driver);
        waits.push(await longestSinceAsked());
      }
    } finally {
      await pinger.terminate();
    }
    await driver.child.stop();
    const longest = Math.max(...waits);
    rows.push({
      "During one call": name,
      "Longest wait of another client, ms": longest,
      "Median of the rounds, ms": median(waits),
      Target: target(`under ${MOST_MS} ms`, longest < MOST_MS),
    });
  }
  return { rows };
}
