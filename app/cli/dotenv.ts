import { readFile } from "node:fs/promises";
import { parse } from "dotenv";
import { messageOf } from "../../runtime/core/outcome.js";
import { SETTINGS } from "../settings.js";

const READABLE_LINE = /^\s*(#|$|(export\s+)?[\w.-]+\s*=)/;

/** The variables in a .env file. Node's own `--env-file` loses the first of them after a byte order mark. */
export async function readDotenv(path: string): Promise<Record<string, string>> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new Error(`--dotenv: ${messageOf(error)}.`);
  });
  const text = new TextDecoder().decode(bytes);
  // The parser skips what it cannot read, which could be the line that makes the server read-only.
  const bad = text.split(/\r\n?|\n/).findIndex((line) => !READABLE_LINE.test(line));
  if (bad >= 0) throw new Error(`${path}, line ${bad + 1}: write NAME=value on one line, and save as UTF-8.`);

  const ours = Object.values(SETTINGS).flatMap(({ variable, alias }) => [variable, alias]);
  return Object.fromEntries(
    Object.entries(parse(text)).map(([name, value]) => [
      ours.includes(name.toUpperCase()) ? name.toUpperCase() : name,
      value,
    ]),
  );
}
