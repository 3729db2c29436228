import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { Driver, type Json } from "../driver.js";
import { SPEECH_BYTES_A_SECOND, times, vector, wav } from "../fixtures.js";
import { chat, chatRequest, elapsedMs, median, streamedChat } from "../measure.js";
import { Child, freePort } from "../process.js";
import { figure, type Report, ratio, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";
import { searchFor } from "./gateway.js";

const CALLS = 100_000;
const CONNECTIONS = 200;
const MEMORY_SAMPLES = 200;
const FLAT = 1.1;

/** One call, made from its number and checked against it. */
type Kind = (driver: Driver, index: number) => Promise<unknown>;

async function takeFile({ saved_path }: Json): Promise<Buffer> {
  return readFile(saved_path).finally(() => rm(saved_path));
}

async function refusal(driver: Driver, request: object): Promise<string> {
  const { isError, content } = await driver.request("tools/call", { name: "chat", arguments: { request } });
  assert(isError, "A bad call succeeded.");
  return content[0].text;
}

/** Each kind with its share of 20 calls. */
const KINDS: [number, Kind][] = [
  [8, (driver, index) => chat(driver, OURS, index)],
  [
    3,
    async (driver, index) => {
      const { request, text } = streamedChat(`Number ${index}:`, 10);
      assert.equal((await driver.call("chat", { request })).data.choices[0].message.content, text);
    },
  ],
  [
    3,
    async (driver, index) => {
      const { data } = await driver.callHidden("tokenize", {
        request: { model: "bench", content: `#${index}` },
      });
      assert.equal(String.fromCharCode(...data.tokens), `#${index}`);
    },
  ],
  [2, searchFor],
  [
    1,
    async (driver, index) => {
      const answer = await driver.callHidden("embed", { request: { model: "bench", input: String(index) } });
      assert(
        (await takeFile(answer)).includes(JSON.stringify(vector(index))),
        "The saved vector is another.",
      );
    },
  ],
  [
    1,
    async (driver, index) => {
      const bytes = 2 * (1 + Math.floor(index / 20));
      const request = { model: "bench", input: String(bytes / SPEECH_BYTES_A_SECOND) };
      const saved = await takeFile(await driver.call("text_to_speech", { request }));
      assert(saved.equals(wav(bytes)), "The saved speech is another.");
    },
  ],
  [
    1,
    async (driver, index) =>
      assert.match(
        await refusal(driver, chatRequest(`#${index}#`, { model: "missing" })),
        new RegExp(`#${index}#`),
      ),
  ],
  [
    1,
    async (driver, index) =>
      assert.match(
        await refusal(driver, chatRequest("", { [`odd_${index}_`]: 1 })),
        new RegExp(`odd_${index}_`),
      ),
  ],
];
const MIX = KINDS.flatMap(([share, kind]) => times(share, () => kind));

export async function load(rig: Rig): Promise<Report> {
  const port = await freePort();
  const server = new Child(rig.ours(["serve", "--port", String(port)]));
  await server.listening(port);
  const drivers = await Promise.all(
    times(CONNECTIONS, (index) => Driver.open(server, index % 2 ? "2025" : "2026", { port })),
  );

  const calls = rig.repeats(CALLS);
  const latencies: number[] = [];
  const resident: number[] = [];
  let next = 0;
  // The first wrong answer ends the run.
  const work = async (driver: Driver): Promise<void> => {
    while (next < calls) {
      const index = next++;
      latencies.push(await elapsedMs(() => (MIX[index % MIX.length] as Kind)(driver, index)));
      if (latencies.length % (calls / MEMORY_SAMPLES) === 0) resident.push(server.residentMiB());
    }
  };
  const seconds = (await elapsedMs(() => Promise.all(drivers.map(work)))) / 1000;

  const fifth = MEMORY_SAMPLES / 5;
  const fifths = times(5, (index) => median(resident.slice(index * fifth, (index + 1) * fifth)));
  // The heap is still finding its size during the first fifth.
  const drift = (fifths[4] as number) / (fifths[1] as number);
  const slowest = latencies.toSorted((a, b) => a - b)[Math.floor(calls * 0.99)] as number;
  return {
    rows: [
      { Measure: `Calls answered rightly, of ${figure(calls)}`, [OURS]: latencies.length, Target: undefined },
      { Measure: `Calls a second, over ${CONNECTIONS} connections`, [OURS]: calls / seconds },
      {
        Measure: "Latency, median and 99th percentile, ms",
        [OURS]: `${figure(median(latencies))}, ${figure(slowest)}`,
      },
      { Measure: "Memory in each fifth of the run, MiB", [OURS]: fifths.map(figure).join(", ") },
      { Measure: "Peak memory, MiB", [OURS]: server.peakMiB() },
      {
        Measure: "Last fifth / second fifth",
        [OURS]: ratio(drift),
        Target: target(`${FLAT}x or less`, drift <= FLAT),
      },
    ],
  };
}
