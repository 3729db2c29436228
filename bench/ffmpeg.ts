import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";

export const hasFfmpeg = spawnSync("ffmpeg", ["-version"]).status === 0;

/** What a table says in place of a figure that cannot be had. */
export const NO_FFMPEG = "left out: needs ffmpeg";

export async function ffmpeg(...args: string[]): Promise<void> {
  await promisify(execFile)("ffmpeg", ["-v", "error", "-y", ...args]);
}

/** Noise with a pause every five seconds, as a phone would store it. */
export function recordMemo(path: string, seconds: number): Promise<void> {
  const noise = `anoisesrc=d=${seconds}:r=44100:seed=1,volume='gt(mod(t,5),0.5)':eval=frame`;
  return ffmpeg("-f", "lavfi", "-i", noise, "-ac", "2", "-b:a", "96k", path);
}
