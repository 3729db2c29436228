import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unguessable } from "./outputs.js";

/** A private folder for the files that one call makes on its way. It is made on first use. */
export class Scratch {
  #folder: Promise<string> | undefined;

  async newPath(extension: string): Promise<string> {
    this.#folder ??= mkdtemp(join(tmpdir(), "localai-mcp-"));
    return join(await this.#folder, `${unguessable()}.${extension}`);
  }

  /** Never fails, since a leftover file must not cost the call its outcome. */
  async remove(): Promise<void> {
    await this.#folder?.then((folder) => rm(folder, { recursive: true, force: true })).catch(() => undefined);
  }
}
