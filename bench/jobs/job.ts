import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Assistant } from "./assistant.js";

/** What a job works with. The jobs under one tool list share it, in order. */
export interface Desk {
  /** The full path of a file under the file root. */
  path(name: string): string;
  /** An assistant whose calls are not counted, for setting a job up and for checking it. */
  aside: Assistant;
  /** A name that no earlier run has used on this LocalAI. */
  unusedName: string;
  /** Against a real LocalAI, and not the stand-in. */
  isReal: boolean;
}

export interface Job {
  name: string;
  /** What is searched for if a tool is hidden. Never reword one to mend a miss. */
  goal: string;
  needsFfmpeg?: boolean;
  /** Makes the input, does the job, checks the product, and says in a few words what that was. */
  run(assistant: Assistant, desk: Desk): Promise<string>;
}

export async function put(path: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}
