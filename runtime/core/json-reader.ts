// JSON.parse holds up every other call for as long as it runs, and needs the whole text in memory. So a long
// document is cut at commas as it arrives. Each slice gets the brackets that make it JSON by itself, JSON.parse
// reads it, and its values join those before it.

import { type JsonObject, withLongIntegersAsText } from "./json.js";

const SLICE_CHARACTERS = 64 * 1024;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,[]{}'].map(
  (mark) => mark.charCodeAt(0),
);
/** In a slice, the first value at each level continues the slice before. In an object it has this key. */
const CONTINUED = "\u0000continued";

/** A list or object that has not ended yet. In an object, the last string before it is its key. */
interface Open {
  isList: boolean;
  keyAt: [start: number, end: number];
  key?: string;
}

export class JsonReader {
  readonly #sliceCharacters: number;
  /** The text since the last cut, in two parts: scanned, and not yet. */
  #scanned = "";
  #fresh = "";
  #open: Open[] = [];
  #openAtCut: Open[] = [];
  #string: "outside" | "inside" | "escaped" = "outside";
  #lastString: Open["keyAt"] = [0, 0];
  #value: unknown;
  #isBroken = false;

  constructor(sliceCharacters = SLICE_CHARACTERS) {
    this.#sliceCharacters = sliceCharacters;
  }

  add(text: string): void {
    if (this.#isBroken) return;
    this.#fresh += text;
    if (this.#fresh.length < this.#sliceCharacters) return;
    try {
      this.#scan();
    } catch {
      this.#isBroken = true;
    }
  }

  /** What `parseJson` would give for all the text: undefined when it is not JSON. */
  end(): unknown {
    try {
      if (!this.#isBroken) return this.#join(this.#scanned + this.#fresh);
    } catch {
      return undefined;
    } finally {
      this.#scanned = this.#fresh = "";
      this.#value = undefined;
    }
  }

  #scan(): void {
    const text = this.#fresh;
    let from = 0;
    let base = this.#scanned.length;
    let string = this.#string;
    for (let at = 0; at < text.length; at++) {
      const mark = text.charCodeAt(at);
      if (string === "inside") {
        if (mark === BACKSLASH) string = "escaped";
        if (mark !== QUOTE) continue;
        string = "outside";
        this.#lastString = [this.#lastString[0], base + at + 1];
      } else if (string === "escaped") string = "inside";
      else if (mark === QUOTE) {
        string = "inside";
        this.#lastString = [base + at, 0];
      } else if (mark === OPEN_LIST || mark === OPEN_OBJECT) {
        this.#open.push({ isList: mark === OPEN_LIST, keyAt: this.#lastString });
      } else if (mark === CLOSE_LIST || mark === CLOSE_OBJECT) this.#open.pop();
      else if (mark === COMMA && base + at >= this.#sliceCharacters) {
        this.#cut(this.#scanned + text.slice(from, at));
        from = at;
        base = -at;
      }
    }
    this.#string = string;
    this.#scanned += text.slice(from);
    this.#fresh = "";
  }

  #cut(slice: string): void {
    if (this.#open.length === 0 || /[[{]$/.test(slice.trimEnd().slice(-1)))
      throw new SyntaxError("A stray comma");
    for (const [depth, open] of this.#open.entries()) {
      if (this.#open[depth - 1]?.isList === false) open.key ??= JSON.parse(slice.slice(...open.keyAt));
    }
    const closers = this.#open.map(({ isList }) => (isList ? "]" : "}")).reverse();
    this.#value = this.#join(slice + closers.join(""));
    this.#openAtCut = [...this.#open];
    this.#scanned = "";
  }

  #join(slice: string): unknown {
    if (this.#openAtCut.length === 0) return JSON.parse(withLongIntegersAsText(slice));
    const openers = this.#openAtCut.map(({ isList }) => (isList ? "[" : `{${JSON.stringify(CONTINUED)}:`));
    append(
      this.#value,
      JSON.parse(withLongIntegersAsText(`${openers.join("")}0${slice}`)),
      this.#openAtCut,
      1,
    );
    return this.#value;
  }
}

function append(whole: unknown, more: unknown, open: Open[], depth: number): void {
  const inner = open[depth];
  if (Array.isArray(whole) && Array.isArray(more)) {
    if (inner) append(whole.at(-1), more[0], open, depth + 1);
    for (let index = 1; index < more.length; index++) whole.push(more[index]);
    return;
  }
  const { [CONTINUED]: continued, ...fields } = more as JsonObject;
  if (inner) append((whole as JsonObject)[inner.key ?? ""], continued, open, depth + 1);
  // Assigning a key named __proto__ would change the object's prototype instead.
  Object.defineProperties(whole, Object.getOwnPropertyDescriptors(fields));
}
