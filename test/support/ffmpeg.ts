import { execFileSync, spawnSync } from "node:child_process";

/** CI installs ffmpeg, so there a missing one fails the tests that need it instead of skipping them. */
export const hasFfmpeg = Boolean(process.env.CI) || spawnSync("ffmpeg", ["-version"]).status === 0;

export function ffmpeg(...args: string[]): Buffer {
  return execFileSync("ffmpeg", ["-v", "error", "-y", ...args], { maxBuffer: 2 ** 30 });
}
