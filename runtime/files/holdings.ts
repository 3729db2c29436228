import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Tool } from "../core/feature.js";
import type { JsonObject } from "../core/json.js";
import { leastLength } from "../core/json-writer.js";
import { requestMemory, Turns } from "../core/limits.js";
import { isOperation } from "../core/operation.js";
import { inlineFilesIn, isInlineFile, withInlineText } from "./inline-data.js";
import type { TempFile } from "./temp-file.js";

const LARGE_CHARACTERS = 128 * 1024;
/** Long enough to save the largest answer. A call that then waits for something else must not keep its turn. */
const LONGEST_USE_MS = 10_000;
const CHARACTERS_A_COLLECTION = 16 * 1024 * 1024;
const largeAnswers = new Turns(1);

/** The arguments that hooks and tools read as files, beside those that an operation declares. */
const FILE_ARGUMENT =
  /^(attachments|input_file|request\.(messages|input)\.content\.((image|audio|video)_url(\.url)?|input_audio\.data|source\.data|file_data))$/;

/** What one call holds of the process's memory and temporary files. */
export class Holdings {
  readonly #files: TempFile[] = [];
  readonly #memory = requestMemory.share();
  #waiting = 0;
  #endUse: (() => void) | undefined;

  /** Throws if there is no room for these arguments. */
  admit(input: unknown): void {
    for (const file of inlineFilesIn(input)) this.own(file.keep());
    this.#memory.add(leastLength(input, Number.POSITIVE_INFINITY));
  }

  own<File extends TempFile>(file: File): File {
    this.#files.push(file);
    return file;
  }

  /** The arguments as they were sent. Only inline data that will be read as a file stays on disk. */
  async argumentsFor(tool: Tool, input: JsonObject): Promise<JsonObject> {
    if (tool.dispatches) return input;
    const declared = [...Object.keys((isOperation(tool) && tool.files) || {}), tool.userFiles?.each?.at];
    const isFile = (path: string, text: string): boolean =>
      !tool.mountedFrom && (declared.includes(path) || FILE_ARGUMENT.test(path)) && isInlineFile(text);
    return withInlineText(input, this.#memory.add, isFile);
  }

  /**
   * Hands text to `use` as it arrives. Only one call at a time goes on past the start of a large text, and the
   * others leave theirs with its sender. The turn lasts until `doneWithAnswer`, since what was read is in memory.
   */
  async readInTurn(
    pieces: AsyncIterable<string>,
    use: (piece: string) => void,
    signal: AbortSignal,
  ): Promise<void> {
    let length = 0;
    let endTurn: (() => void) | undefined;
    try {
      for await (const piece of pieces) {
        length += piece.length;
        if (length > LARGE_CHARACTERS && !endTurn) {
          this.doneWithAnswer();
          this.#waiting++;
          endTurn = await largeAnswers.take(signal).finally(() => this.#waiting--);
        }
        use(piece);
        if (length % CHARACTERS_A_COLLECTION < piece.length) collectGarbage();
      }
    } finally {
      // A call that wants several answers at once would otherwise wait for itself.
      if (this.#waiting > 0) endTurn?.();
      else if (endTurn) this.#keepBriefly(endTurn);
    }
  }

  /** Reads something that is dropped at once. Any turn that the call had before is for an answer still in use. */
  async inPassing<Result>(read: () => Promise<Result>): Promise<Result> {
    const before = this.#endUse;
    return read().finally(() => this.#endUse !== before && this.doneWithAnswer());
  }

  doneWithAnswer(): void {
    this.#endUse?.();
    this.#endUse = undefined;
  }

  async release(): Promise<void> {
    this.doneWithAnswer();
    this.#memory.release();
    await Promise.all(this.#files.splice(0).map((file) => file.release()));
  }

  #keepBriefly(endTurn: () => void): void {
    const timer = setTimeout(endTurn, LONGEST_USE_MS);
    this.#endUse = (): void => {
      clearTimeout(timer);
      endTurn();
    };
  }
}

/**
 * Where memory is plenty, V8 lets the heap grow fourfold between collections, so one large answer after another
 * would pile up as garbage. Node offers a collection on demand only to a context made after this flag is set.
 */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}
