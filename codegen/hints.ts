import type { Schema } from "../runtime/core/schema.js";
import type { Problems } from "./problems.js";
import type { Hints } from "./shapes.js";
import type { YamlFile } from "./yaml-file.js";

export interface Field {
  /** The operation's key. */
  operation: string;
  /** Dotted, from the top of the parameters or the body. */
  path: string;
  /** The definition that declares the field, if any. */
  definition?: string;
}

/** Finds each field's hint, and remembers which fields had none and which hints went unused. */
export class HintBook {
  /** Fields that got the fallback, for review. */
  readonly unhinted = new Set<string>();
  readonly #file: YamlFile<Hints>;
  readonly #used = new Set<string>();

  constructor(file: YamlFile<Hints>) {
    this.#file = file;
  }

  hintFor({ operation, path, definition = "" }: Field, schema: Schema): string {
    const name = path.split(".").at(-1) ?? path;
    const candidates = [
      ["operations", operation, path],
      ["definitions", definition, name],
    ] as const;
    for (const [section, owner, key] of candidates) {
      const hint = this.#file.data[section][owner]?.[key];
      if (hint === undefined) continue;
      this.#used.add([section, owner, key].join("\n"));
      return hint;
    }
    this.unhinted.add(`${operation}: ${path}`);
    return fallbackHint(name, schema);
  }

  reportUnused(problems: Problems): void {
    for (const [section, owners] of Object.entries(this.#file.data)) {
      for (const [owner, hints] of Object.entries(owners)) {
        for (const key of Object.keys(hints).filter(
          (one) => !this.#used.has([section, owner, one].join("\n")),
        )) {
          problems.add(
            this.#file.place(section, owner, key),
            `stale: no operation reads "${key}" of ${owner}. Remove it.`,
          );
        }
      }
    }
  }
}

/** Says no more than the name and type do. */
function fallbackHint(name: string, { type }: Schema): string {
  const words = name
    .replaceAll(/[_-]/g, " ")
    .replaceAll(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
  return `${type === "boolean" ? "Switch for" : type === "array" ? "List of" : "Value for"} ${words}`;
}
