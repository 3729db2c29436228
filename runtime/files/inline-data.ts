// A file sent inline would cost several times its size in memory, and parsing it would hold up other calls. So
// each long run of base64 goes to disk as it arrives, and a short tag takes its place in the JSON. A tag is
// then either read as the file that it stands for, or turned back into the very text that came.

import { readFile } from "node:fs/promises";
import { isObject } from "../core/json.js";
import { Failure } from "../core/outcome.js";
import { unguessable } from "./outputs.js";
import { TempFile } from "./temp-file.js";

const SHORTEST_RUN = 64 * 1024;
const NOT_BASE64 = /[^A-Za-z0-9+/]/;
/** What comes before base64 in `"…`, `"base64:…` and `"data:…,…`. After a backslash, a letter is an escape. */
const BEFORE_RUN = /[":,]/;
const TAG = /inline-data-[0-9a-f]{24}/g;
const ONLY_A_TAG = /^(inline-data-[0-9a-f]{24})=*$/;
const byTag = new Map<string, InlineData>();

export class InlineData extends TempFile {
  readonly tag = `inline-data-${unguessable()}`;
  /** The run's last characters, short of a group of four. Their bytes alone do not say how they were written. */
  tail = "";

  async text(): Promise<string> {
    const wholeGroups = this.size - Buffer.from(this.tail, "base64").length;
    return (await readFile(this.path)).toString("base64", 0, wholeGroups) + this.tail;
  }

  protected override forget(): void {
    byTag.delete(this.tag);
  }
}

/** Passes JSON text through, with a tag for each long run of base64. `own` gets each file, and must release it. */
export class Base64Filter {
  readonly #own: (file: InlineData) => void;
  /** The base64 at the end of the text so far. Undefined where a run cannot have started. */
  #run: string | undefined;
  #file: InlineData | undefined;

  constructor(own: (file: InlineData) => void) {
    this.#own = own;
  }

  async pass(text: string): Promise<string> {
    const end = text.search(NOT_BASE64);
    const lead = end < 0 ? text : text.slice(0, end);
    const before = this.#run === undefined ? lead : await this.#extend(this.#run + lead, end >= 0);
    if (end < 0) return before;
    let start = text.length;
    while (!NOT_BASE64.test(text.charAt(start - 1))) start--;
    this.#run = BEFORE_RUN.test(text.charAt(start - 1)) ? text.slice(start) : undefined;
    return before + text.slice(end, this.#run === undefined ? undefined : start);
  }

  /** The text that was still held back. */
  end(): string {
    return this.#run ?? "";
  }

  /** Gives what stands for the run once it has ended, and nothing until then. */
  async #extend(run: string, hasEnded: boolean): Promise<string> {
    this.#run = run;
    if (!this.#file && run.length < SHORTEST_RUN) return hasEnded ? run : "";
    const file = this.#file ?? new InlineData();
    if (!this.#file) this.#own(file);
    this.#file = hasEnded ? undefined : file;
    const wholeGroups = run.length - (run.length % 4);
    this.#run = file.tail = run.slice(wholeGroups);
    await file.append(Buffer.from(hasEnded ? run : run.slice(0, wholeGroups), "base64"));
    if (!hasEnded) return "";
    byTag.set(file.tag, file);
    return file.tag;
  }
}

/** The file that this base64 was moved to, or undefined if it is anything but a tag. */
export function inlineFile(base64: string): InlineData | undefined {
  const [, tag] = ONLY_A_TAG.exec(base64) ?? [];
  if (tag && !byTag.has(tag)) throw new Failure("that inline data was not kept. Give the file again");
  return byTag.get(tag ?? "");
}

/** The files that the tags anywhere in a value stand for. */
export function inlineFilesIn(value: unknown): InlineData[] {
  if (byTag.size === 0 || !value || typeof value === "number") return [];
  if (typeof value === "string") return (value.match(TAG) ?? []).flatMap((tag) => byTag.get(tag) ?? []);
  return (Array.isArray(value) ? value : Object.entries(value)).flatMap(inlineFilesIn);
}

/** A copy of a value with the text that came in place of each tag, except in the strings that `staysOnDisk` picks. */
export async function withInlineText<Value>(
  root: Value,
  reserve?: (bytes: number) => void,
  staysOnDisk: (path: string, text: string) => boolean = () => false,
): Promise<Value> {
  const restore = async (value: unknown, path: string[]): Promise<unknown> => {
    const files = inlineFilesIn(value);
    if (files.length === 0) return value;
    if (Array.isArray(value)) return Promise.all(value.map((item) => restore(item, path)));
    if (isObject(value)) {
      const entries = Object.entries(value).map(([key, inner]) =>
        Promise.all([restore(key, []), restore(inner, [...path, key])]),
      );
      return Object.fromEntries(await Promise.all(entries));
    }
    let text = String(value);
    if (staysOnDisk(path.join("."), text)) return text;
    for (const file of files) reserve?.(Math.ceil((file.size * 4) / 3));
    for (const file of files) {
      const at = text.indexOf(file.tag);
      text = text.slice(0, at) + (await file.text()) + text.slice(at + file.tag.length);
    }
    return text;
  };
  return (await restore(root, [])) as Value;
}

/** Whether a file argument is one tag, in any of the forms that inline data takes. */
export function isInlineFile(reference: string): boolean {
  return ONLY_A_TAG.test(reference.replace(/^(data:[^,]{0,200};base64,|base64:)/i, ""));
}
