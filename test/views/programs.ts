import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

/** A suite that needs a program, whose path it is given. Without it the suite is skipped, but fails in CI. */
export function describeWith(program: string, name: string, suite: (path: string) => void) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => join(folder, program)).find((file) => existsSync(file));
  const lack = `no ${program} is on PATH`;
  if (path) describe(name, { timeout: 90_000 }, () => suite(path));
  else if (process.env.CI) {
    test(name, () => Promise.reject(new Error(`CI never skips these tests, but ${lack}.`)));
  } else {
    process.stderr.write(`Skipping the tests of ${name}: ${lack}.\n`);
    describe.skip(name, () => suite(program));
  }
}
