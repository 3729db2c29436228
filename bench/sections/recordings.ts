import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { ffmpeg, hasFfmpeg, NO_FFMPEG, recordMemo } from "../ffmpeg.js";
import { elapsedMs, SAME_MEMORY_MIB } from "../measure.js";
import { longestStall, serve } from "../pinger.js";
import { type Report, type Row, target } from "../report.js";
import type { Rig } from "../rig.js";
import { cuesIn } from "../sound.js";

const MOST_SECONDS_AN_HOUR = 30;

/** The stand-in answers at once, so the time is ours and ffmpeg's. The memory is our process's alone. */
export async function recordings(rig: Rig): Promise<Report> {
  if (!hasFfmpeg) return { rows: [{ Measure: "Subtitles for hours of stereo AAC", Target: NO_FFMPEG }] };
  const minute = rig.path("minute.m4a");
  await recordMemo(minute, 60);

  const rows: Row[] = [];
  let firstPeak: number | undefined;
  for (const hours of [1, rig.repeats(10)]) {
    const [file, subtitles] = [rig.path("recording.m4a"), rig.path(`${hours}-hours.srt`)];
    await ffmpeg("-stream_loop", `${hours * 60 - 1}`, "-i", minute, "-c", "copy", file);
    const server = await serve(rig);
    const { driver } = server;
    // Loads the code.
    await driver.callHidden("transcribe_audio", { file: minute });

    let seconds = 0;
    const stall = await longestStall(server, async () => {
      seconds =
        (await elapsedMs(() => driver.callHidden("transcribe_audio", { file, save_as: subtitles }))) / 1000;
    });
    const end = cuesIn(await readFile(subtitles, "utf8")).at(-1)?.end ?? 0;
    assert(Math.abs(end - hours * 3600) < 30, `The subtitles end at ${end} s.`);
    const peak = driver.child.peakMiB();
    firstPeak ??= peak;
    rows.push({
      Measure: `Subtitles for ${hours} h of stereo AAC`,
      "Time, s": seconds,
      "Peak memory, MiB": peak,
      "Longest wait of another client, ms": stall,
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
