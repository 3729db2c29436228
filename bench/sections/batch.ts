import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import Papa from "papaparse";
import { AT_ONCE } from "../../features/files/each.js";
import type { Driver, Json } from "../driver.js";
import { times } from "../fixtures.js";
import { askAbout, CHAT_MODEL, eachLog, faultIn, logName, QUESTION, writeLogs } from "../logs.js";
import { chat, elapsedMs, interleave, SAME_MEMORY_MIB } from "../measure.js";
import { figure, type Report, type Row, ratio, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";

const FILES = 500;
const MODEL_MS = 100;
const MOST_RATIO = 1.1;

export async function batch(rig: Rig): Promise<Report> {
  const folder = writeLogs(rig, FILES);
  return {
    rows: [
      ...(await againstLoops(rig, folder, 0, rig.repeats(5))),
      // The stand-in's waits are nearly all of this time, so it hardly varies.
      ...(await againstLoops(rig, folder, MODEL_MS, 1)),
      await memory(rig),
      ...(await resume(rig, folder)),
    ],
  };
}

async function start(rig: Rig, chatMs: number): Promise<Driver> {
  const env = { LOCALAI_BASE_URL: rig.lifelike(chatMs), LOCALAI_MCP_WAIT_SECONDS: "600" };
  const driver = await rig.start(OURS, { env });
  await chat(driver, OURS, 0);
  return driver;
}

function newTable(rig: Rig): string {
  return rig.path(`${randomUUID()}.csv`);
}

async function checkTable(table: string, count: number): Promise<void> {
  const rows = Papa.parse<Json>(await readFile(table, "utf8"), { header: true, skipEmptyLines: true }).data;
  assert.deepEqual(
    rows.map(({ file, text }) => [basename(file), text.split("\n")[0]]),
    times(count, (index) => [logName(index), faultIn(index)]),
  );
}

async function againstLoops(rig: Rig, folder: string, chatMs: number, rounds: number): Promise<Row[]> {
  const [batching, looping] = [await start(rig, chatMs), await start(rig, chatMs)];
  const loop = (ask: (path: string) => Promise<Json>) => (): Promise<number> =>
    elapsedMs(() =>
      pLimit(AT_ONCE).map(times(FILES, logName), async (name, index) => {
        const { choices } = await ask(join(folder, name));
        assert(choices[0].message.content.startsWith(faultIn(index)));
      }),
    );
  const { each, ...loops } = await interleave(
    {
      async each(): Promise<number> {
        const table = newTable(rig);
        const ms = await elapsedMs(() => eachLog(batching, folder, table));
        await checkTable(table, FILES);
        return ms;
      },
      "`chat` calls": loop(async (path) => (await askAbout(looping, { attachments: [path] })).data),
      "plain HTTP requests": loop(async (path) => {
        const messages = [{ role: "user", content: `${QUESTION}\n${await readFile(path, "utf8")}` }];
        const answer = await fetch(`${rig.lifelike(chatMs)}/v1/chat/completions`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ model: CHAT_MODEL, messages }),
        });
        return answer.json();
      }),
    },
    rounds,
    rounds > 1 ? 1 : 0,
  );
  return Object.entries(loops).map(([name, ms]) => ({
    Measure: `${FILES} files at ${chatMs} ms a request, s`,
    "`each`": each / 1000,
    Against: `A loop of ${name}: ${figure(ms / 1000)}`,
    Ratio: ratio(each / ms),
    Target: target(`${MOST_RATIO}x or less`, each / ms <= MOST_RATIO),
  }));
}

async function memory(rig: Rig): Promise<Row> {
  const peakFor = async (count: number): Promise<number> => {
    const [driver, table] = [await start(rig, 0), newTable(rig)];
    await eachLog(driver, writeLogs(rig, count), table);
    await checkTable(table, count);
    return driver.child.peakMiB();
  };
  const [usual, tenfold] = [await peakFor(FILES), await peakFor(10 * FILES)];
  return {
    Measure: `Peak memory at ${figure(10 * FILES)} files, MiB`,
    "`each`": tenfold,
    Against: `${FILES} files: ${figure(usual)}`,
    Ratio: ratio(tenfold / usual),
    Target: target(`within ${SAME_MEMORY_MIB} MiB`, tenfold - usual < SAME_MEMORY_MIB),
  };
}

async function resume(rig: Rig, folder: string): Promise<Row[]> {
  const chatsSoFar = async (): Promise<number> =>
    Number(await (await fetch(`${rig.lifelike()}/chats-so-far`)).text());
  const [killed, table, before] = [await start(rig, MODEL_MS), newTable(rig), await chatsSoFar()];
  const cutShort = assert.rejects(eachLog(killed, folder, table), /SIGKILL/);
  while ((await chatsSoFar()) - before < FILES / 2) await Promise.race([sleep(10), cutShort]);
  killed.child.process.kill("SIGKILL");
  await cutShort;

  const next = await start(rig, MODEL_MS);
  const started = performance.now();
  const { done } = await eachLog(next, folder, table);
  const seconds = (performance.now() - started) / 1000;
  await checkTable(table, FILES);
  const twice = (await chatsSoFar()) - before - FILES;
  const waits = (Math.ceil(done / AT_ONCE) * MODEL_MS) / 1000;
  return [
    {
      Measure: "Files done twice after a SIGKILL halfway",
      "`each`": twice,
      Target: target(`at most the ${AT_ONCE} in flight`, twice <= AT_ONCE),
    },
    {
      Measure: `The ${done} files left, at ${MODEL_MS} ms, s`,
      "`each`": seconds,
      Against: `The model's time: ${figure(waits)}`,
      Ratio: ratio(seconds / waits),
    },
  ];
}
