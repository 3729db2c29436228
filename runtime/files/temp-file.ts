import { appendFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { Allowance } from "../core/limits.js";
import { Failure } from "../core/outcome.js";
import { Scratch } from "./scratch.js";

const disk = new Allowance("files on their way", 2 * 2 ** 30);

/** A file that came over the network and is kept on disk, not in memory, until its last user lets go. */
export class TempFile {
  path = "";
  size = 0;
  readonly #scratch = new Scratch();
  readonly #share = disk.share();
  #users = 1;

  async append(bytes: Buffer): Promise<void> {
    this.#share.add(bytes.length);
    try {
      this.path ||= await this.#scratch.newPath("bin");
      await appendFile(this.path, bytes);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Failure(`Could not write to ${tmpdir()} (${code}). Make room there, or set TMPDIR.`);
    }
    this.size += bytes.length;
  }

  keep(): this {
    this.#users++;
    return this;
  }

  async release(): Promise<void> {
    if (--this.#users !== 0) return;
    this.forget();
    this.#share.release();
    await this.#scratch.remove();
  }

  /** Called just before the file is removed. */
  protected forget(): void {}
}
