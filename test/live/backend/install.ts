import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/**
 * Makes `folder` a program that LocalAI can start: a `run.sh`, whose path is returned, and one bundled script.
 * A bundle starts much faster than tsx, and LocalAI starts a process for each model.
 */
export async function installProgram(source: URL, folder: string): Promise<string> {
  const [script, launcher] = [join(folder, "main.cjs"), join(folder, "run.sh")];
  mkdirSync(folder, { recursive: true });
  await build({ entryPoints: [fileURLToPath(source)], outfile: script, bundle: true, platform: "node" });
  writeFileSync(launcher, `#!/bin/sh\nexec ${quote(process.execPath)} ${quote(script)} "$@"\n`, {
    mode: 0o755,
  });
  return launcher;
}

export function installBackend(folder: string): Promise<string> {
  return installProgram(new URL("main.ts", import.meta.url), folder);
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
