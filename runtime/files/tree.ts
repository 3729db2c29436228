import type { Dirent } from "node:fs";
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import type { Folders } from "../core/feature.js";
import { Failure } from "../core/outcome.js";
import { entriesAt, isVisiblyUnder, realOrAsGiven, shortPath } from "./file-root.js";

const ENTRIES_A_READ = 512;

export interface Child {
  /** Through any link, so that it ends in the name that the user sees. */
  path: string;
  isFolder: boolean;
}

/** The user's folders, for looking around in: it shows only what a file argument could name. */
export class Tree {
  /** With links resolved. */
  readonly roots: string[];
  readonly #isShared: boolean;

  static async of({ roots, hidesOutputs }: Folders): Promise<Tree> {
    return new Tree(await Promise.all(roots.map(realOrAsGiven)), !hidesOutputs);
  }

  private constructor(roots: string[], isShared: boolean) {
    this.roots = roots;
    this.#isShared = isShared;
  }

  get outputFolder(): string {
    return this.roots.at(-1) ?? "";
  }

  short(path: string): string {
    return shortPath(path, this.roots);
  }

  mayList(folder: string): boolean {
    return this.#isShared || !isVisiblyUnder(this.outputFolder, folder);
  }

  requireListable(folder: string): void {
    if (this.mayList(folder)) return;
    throw new Failure(
      "Over HTTP the output folder holds every client's files, so it is not listed, globbed or cleared " +
        "until the operator sets LOCALAI_MCP_SHARE_OUTPUTS.",
      { next: "Use the saved_path of an earlier result." },
    );
  }

  /** What is in a folder and in those below it, down to `depth` levels, the nearest first. */
  async *walk(top: string, depth = Number.POSITIVE_INFINITY): AsyncGenerator<Child> {
    this.requireListable(top);
    const queue = [{ folder: top, level: 1 }];
    for (const { folder, level } of queue) {
      // One folder that we may not open, or that has just gone, must not hide the others.
      const entries = await opendir(folder, { bufferSize: ENTRIES_A_READ }).catch(() => []);
      for await (const entry of entries) {
        const child = await this.#childOf(folder, entry);
        if (child) yield child;
        // A linked folder could lead in a circle, and our own outputs are not part of the folder around them.
        const enters = child && entry.isDirectory() && child.path !== this.outputFolder;
        if (enters && level < depth) queue.push({ folder: child.path, level: level + 1 });
      }
    }
  }

  async #childOf(folder: string, entry: Dirent): Promise<Child | undefined> {
    if (entry.name.startsWith(".")) return undefined;
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? (await entriesAt(path, this.roots).next()).value?.stats : entry;
    return target?.isFile() || target?.isDirectory() ? { path, isFolder: target.isDirectory() } : undefined;
  }
}
