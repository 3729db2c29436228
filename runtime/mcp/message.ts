import { constants } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import { isObject } from "../core/json.js";
import { JsonReader } from "../core/json-reader.js";
import { requestMemory } from "../core/limits.js";
import { Failure } from "../core/outcome.js";
import type { Settings } from "../core/settings.js";
import { Base64Filter, withInlineText } from "../files/inline-data.js";
import type { TempFile } from "../files/temp-file.js";

const ROOM_FOR_TEXT = 4 * 1024 * 1024;
/** What cannot go to disk costs several times its size in memory. This holds LocalAI's default 15 MB in any form. */
const MOST_TEXT = 24 * 1024 * 1024;

export class TooLarge extends Failure {}

/** Throws if a message is larger than one that carries the largest allowed upload as base64. */
export function checkMessageSize(bytes: number, { maxUploadBytes }: Settings): void {
  const most = Math.min(Math.ceil((maxUploadBytes * 4) / 3) + ROOM_FOR_TEXT, constants.MAX_STRING_LENGTH);
  if (bytes <= most) return;
  throw new TooLarge(
    `The request is over ${most} bytes. Give files by path, or raise LOCALAI_MCP_MAX_UPLOAD_BYTES.`,
  );
}

/** One message from a client, parsed as it arrives. Release it once it has been answered or refused. */
export class Message {
  readonly #settings: Settings;
  readonly #files: TempFile[] = [];
  readonly #memory = requestMemory.share();
  readonly #decoder = new StringDecoder();
  readonly #filter = new Base64Filter((file) => this.#files.push(file));
  readonly #json = new JsonReader();
  #size = 0;
  #textSize = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Throws if the message is too large, or there is no room for it now. */
  async add(chunk: Buffer): Promise<void> {
    this.#size += chunk.length;
    checkMessageSize(this.#size, this.#settings);
    const text = await this.#filter.pass(this.#decoder.write(chunk));
    this.#textSize += text.length;
    if (this.#textSize > MOST_TEXT) {
      throw new TooLarge(
        `The request has over ${MOST_TEXT / 2 ** 20} MiB of text. Give a large file by path, or as base64 with no line breaks.`,
      );
    }
    this.#memory.add(text.length);
    this.#json.add(text);
  }

  /** The message's value, or undefined when it is not JSON. */
  async end(): Promise<unknown> {
    this.#json.add(this.#filter.end() + this.#decoder.end());
    const value = this.#json.end();
    const isWhole = this.#files.length === 0;
    if (!isWhole && ![value].flat().every(isToolCall)) return withInlineText(value, this.#memory.add);
    // A tool call takes a share of its own, for as long as it runs.
    this.#memory.release();
    return value;
  }

  async release(): Promise<void> {
    this.#memory.release();
    await Promise.all(this.#files.splice(0).map((file) => file.release()));
  }
}

function isToolCall(message: unknown): boolean {
  return isObject(message) && message.method === "tools/call";
}
