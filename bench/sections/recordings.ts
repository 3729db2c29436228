import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Driver } from "../driver.js";
import { type Report, type Row, target } from "../report.js";
import { OURS, type Rig } from "../rig.js";

const MOST_SECONDS_AN_HOUR = 30;
/** The collector's timing alone moves the peak by about this much. */
const SAME_MEMORY_MIB = 40;
/** Noise with a pause every five seconds, as a phone would record it. */
const MINUTE = ["-f", "lavfi", "-i", "anoisesrc=d=60:r=44100:seed=1,volume='gt(mod(t,5),0.5)':eval=frame"];

const ffmpeg = (...args: string[]): Promise<unknown> =>
  promisify(execFile)("ffmpeg", ["-v", "error", "-y", ...args]);

/** The stand-in answers at once, so the time is ours and ffmpeg's. The memory is our process's alone. */
export async function recordings(rig: Rig): Promise<Report> {
  const minute = rig.path("minute.m4a");
  await ffmpeg(...MINUTE, "-ac", "2", "-b:a", "96k", minute);

  const rows: Row[] = [];
  let firstPeak: number | undefined;
  for (const hours of [1, rig.repeats(10)]) {
    const file = rig.path("recording.m4a");
    await ffmpeg("-stream_loop", `${hours * 60 - 1}`, "-i", minute, "-c", "copy", file);
    const driver = await rig.start(OURS, { env: { LOCALAI_MCP_WAIT_SECONDS: "600" } });
    const transcribe = (path: string): ReturnType<Driver["call"]> =>
      driver.callHidden("transcribe_audio", { model: "bench", file: path, response_format: "json" });
    // Loads the code.
    await transcribe(minute);

    const started = performance.now();
    const work = transcribe(file);
    const stall = await longestStall(driver, work);
    const seconds = (performance.now() - started) / 1000;
    assert.equal(Math.round((await work).data.duration / 3600), hours);
    const peak = driver.child.peakMiB();
    firstPeak ??= peak;
    rows.push({
      Measure: `Transcribing ${hours} h of stereo AAC`,
      "Time, s": seconds,
      "Peak memory, MiB": peak,
      "Slowest ping meanwhile, ms": stall,
      Target: target(
        `under ${MOST_SECONDS_AN_HOUR} s an hour, in the same memory`,
        seconds < MOST_SECONDS_AN_HOUR * hours && peak < firstPeak + SAME_MEMORY_MIB,
      ),
    });
    await driver.child.stop();
    await rm(file);
  }
  return { rows };
}

async function longestStall(driver: Driver, work: Promise<unknown>): Promise<number> {
  let longest = 0;
  const ended = work.then(() => true);
  while (!(await Promise.race([ended, sleep(20, false)]))) {
    const sent = performance.now();
    await driver.request("ping");
    longest = Math.max(longest, performance.now() - sent);
  }
  return longest;
}
