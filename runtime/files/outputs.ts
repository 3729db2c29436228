import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Failure } from "../core/outcome.js";

/** Followed by a file's name in the output folder, this is the file's MCP resource URI. */
export const OUTPUT_URI = "localai-mcp://output/";

export function unguessable(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(12))).toString("hex");
}

/** The file behind an output's URI, or undefined when the URI is not of that form. */
export function outputPath(uri: string, outputDir: string): string | undefined {
  const name = uri.startsWith(OUTPUT_URI) ? uri.slice(OUTPUT_URI.length) : "";
  return /^(results\/)?\w[\w-]*\.\w+$/.test(name) ? join(outputDir, name) : undefined;
}

/** What made a file, going by the name that we gave it. Undefined for any other name. */
export function makerOf(path: string): string | undefined {
  return /^(\w+)-[0-9a-f]{24}\.\w+$/.exec(basename(path))?.[1];
}

/** The folder is full or cannot be written, as opposed to a fault in the content's source. */
export class Unwritable extends Failure {
  readonly code: string;

  constructor(folder: string, code = "") {
    const advice = code === "ENOSPC" ? "Free some space" : "Make it writable";
    super(`Could not save to ${folder} (${code}). ${advice}, or set LOCALAI_MCP_OUTPUT_DIR.`);
    this.code = code;
  }
}

export type Content = string | Iterable<Buffer> | AsyncIterable<Buffer>;

/** Writes to a draft and gives it its name only when whole, so that no reader ever sees half a file. */
export async function writeAtomically(
  folder: string,
  content: Content,
  nameOf: (draft: string) => string | Promise<string>,
): Promise<string> {
  const draft = join(folder, `.${unguessable()}.part`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(draft, content);
    const name = await nameOf(draft);
    await rename(draft, join(folder, name));
    return name;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new Unwritable(folder, code) : error;
  }
}

export async function readSlice(
  path: string,
  offset: number,
  length: number,
): Promise<[Buffer, total: number]> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
    const { bytesRead } = await file.read(buffer, 0, buffer.length, offset);
    return [buffer.subarray(0, bytesRead), size];
  } finally {
    await file.close();
  }
}
