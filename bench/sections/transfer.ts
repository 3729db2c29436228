import assert from "node:assert/strict";
import { readFile, rm, writeFile } from "node:fs/promises";
import type { Driver } from "../driver.js";
import { glb, SPEECH_BYTES_A_SECOND, sha256, wav } from "../fixtures.js";
import { uploadMesh } from "../heavy/transfers.js";
import { median } from "../measure.js";
import { type Report, type Row, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";

const LARGE_BYTES = 90_000_000;
const SMALL_BYTES = 32_000;
const MOST_GROWTH_MIB = 40;

/** Moves a file of this size, and gives the way to learn the digest of what arrived. */
type Transfer = (driver: Driver, bytes: number) => Promise<() => Promise<string>>;

export async function transfer(rig: Rig): Promise<Report> {
  const fileOf = (bytes: number): string => rig.path(`${bytes}.glb`);
  for (const bytes of [SMALL_BYTES, LARGE_BYTES]) await writeFile(fileOf(bytes), glb(bytes));

  const upload: Transfer = async (driver, bytes) => {
    const digest = await uploadMesh(driver, fileOf(bytes));
    return async () => digest;
  };
  const download: Transfer = async (driver, bytes) => {
    const request = { model: "bench", input: String(bytes / SPEECH_BYTES_A_SECOND) };
    const { saved_path } = await driver.call("text_to_speech", { request });
    return () =>
      readFile(saved_path)
        .then(sha256)
        .finally(() => rm(saved_path));
  };

  const measure = async (name: string, move: Transfer, sent: Buffer): Promise<Row> => {
    const growths: number[] = [];
    const costs: number[] = [];
    // A process has one peak, so each round takes a new one. A small transfer first loads the code.
    for (let round = 0; round < rig.repeats(3); round++) {
      const driver = await rig.start(OURS);
      const { child } = driver;
      await move(driver, SMALL_BYTES);
      const [resident, cpu] = [child.residentMiB(), child.cpuMs()];
      const arrived = await move(driver, LARGE_BYTES);
      growths.push(child.peakMiB() - resident);
      costs.push(child.cpuMs() - cpu);
      assert.equal(await arrived(), sha256(sent));
      await child.stop();
    }
    const growth = Math.max(...growths);
    return {
      Measure: name,
      "Growth of peak memory, MiB": growth,
      "CPU, ms": median(costs),
      Target: target(`under ${MOST_GROWTH_MIB} MiB`, growth < MOST_GROWTH_MIB),
    };
  };
  return {
    rows: [
      await measure("90 MB upload from a path", upload, glb(LARGE_BYTES)),
      await measure("90 MB binary answer", download, wav(LARGE_BYTES)),
    ],
  };
}
