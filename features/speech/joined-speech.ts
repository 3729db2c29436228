import { open, rm, writeFile } from "node:fs/promises";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { Failure, type SavedFile } from "../../runtime/core/outcome.js";
import { heldBytes } from "../../runtime/files/held.js";
import { asFormat } from "./convert.js";
import { convert } from "./ffmpeg.js";
import { openWav, wavHeader } from "./wav.js";

/** One WAV on disk, which grows by each piece of speech that LocalAI makes. */
export class JoinedSpeech {
  readonly #path: string;
  readonly #context: Context;
  #format: Buffer | undefined;
  #dataSize = 0;

  constructor(path: string, context: Context) {
    this.#path = path;
    this.#context = context;
  }

  /** Moves a piece out of the output folder, where it was saved as any answer is. */
  async take({
    saved_path,
    held,
    mime_type = "",
    size_bytes = 0,
    not_saved,
  }: Partial<SavedFile>): Promise<void> {
    const source = saved_path ?? heldBytes(held);
    if (!source) throw new Failure(not_saved ?? "LocalAI reported success but sent no sound.");
    try {
      await this.#append(new Media("speech", mime_type, size_bytes, source));
    } finally {
      if (saved_path) await rm(saved_path, { force: true });
    }
  }

  /** Undefined while it holds nothing. */
  async finish(): Promise<Media | undefined> {
    if (!this.#format) return undefined;
    const header = wavHeader(this.#format, this.#dataSize);
    const file = await open(this.#path, "r+");
    await file.write(header).finally(() => file.close());
    return new Media("speech.wav", "audio/wav", header.length + this.#dataSize, this.#path);
  }

  async #append(piece: Media): Promise<void> {
    // A few backends answer in a format of their own, whatever was asked for.
    const wav =
      (await openWav(piece)) ?? (await openWav(await convert(piece, asFormat("wav"), this.#context)));
    if (!wav || (this.#format && !wav.format.equals(this.#format))) {
      throw new Failure("The model changed its sound format from one piece of the text to the next.");
    }
    if (!this.#format) await writeFile(this.#path, wavHeader(wav.format, 0));
    this.#format = wav.format;
    await writeFile(this.#path, wav.samples(), { flag: "a" });
    this.#dataSize += wav.dataSize;
  }
}
