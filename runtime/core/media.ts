import { open, readFile } from "node:fs/promises";

/** A multiple of three, so that each chunk turns into base64 on its own. */
const CHUNK_BYTES = 3 * 64 * 1024;

/** A file argument that has been found and checked. One on disk is not read until it is sent. */
export class Media {
  readonly name: string;
  readonly mimeType: string;
  readonly size: number;
  /** It is a file under the roots, as opposed to an upload or a copy that ends with the call. */
  readonly isLasting: boolean;
  readonly #source: Buffer | string;

  constructor(name: string, mimeType: string, size: number, bytesOrPath: Buffer | string, isLasting = false) {
    this.name = name;
    this.mimeType = mimeType;
    this.size = size;
    this.isLasting = isLasting;
    this.#source = bytesOrPath;
  }

  static of(name: string, mimeType: string, bytes: Buffer): Media {
    return new Media(name, mimeType, bytes.length, bytes);
  }

  /** Undefined for a file that is only in memory. */
  get path(): string | undefined {
    return typeof this.#source === "string" ? this.#source : undefined;
  }

  async bytes(): Promise<Buffer> {
    return typeof this.#source === "string" ? readFile(this.#source) : this.#source;
  }

  /** Each chunk is valid only until the next is asked for. */
  async *chunks(): AsyncGenerator<Buffer> {
    if (typeof this.#source !== "string") {
      for (let at = 0; at < this.size; at += CHUNK_BYTES) yield this.#source.subarray(at, at + CHUNK_BYTES);
      return;
    }
    const file = await open(this.#source);
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    try {
      for (let at = 0; at < this.size; at += CHUNK_BYTES) {
        const wanted = Math.min(CHUNK_BYTES, this.size - at);
        const { bytesRead } = await file.read(buffer, 0, wanted, at);
        if (bytesRead < wanted) throw new Error(`${this.name} shrank while it was being sent`);
        yield buffer.subarray(0, wanted);
      }
    } finally {
      await file.close();
    }
  }
}

/** Takes the place of a string in a JSON body. It is sent as `prefix` followed by the file's base64. */
export class InlineFile {
  readonly media: Media;
  readonly prefix: string;

  constructor(media: Media, prefix = "") {
    this.media = media;
    this.prefix = prefix;
  }

  static dataUri(media: Media): InlineFile {
    return new InlineFile(media, `data:${media.mimeType};base64,`);
  }
}
