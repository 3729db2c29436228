import type { Schema } from "../runtime/core/schema.js";
import type { Problems } from "./problems.js";
import type { Domain } from "./shapes.js";
import type { YamlFile } from "./yaml-file.js";

export interface Field {
  /** The operation's name. */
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
  readonly #hints = new Map<string, { text: string; place(): string; used?: true }>();
  readonly #problems: Problems;

  constructor(domains: YamlFile<Domain>[], problems: Problems) {
    this.#problems = problems;
    for (const { data, place } of domains) {
      for (const [name, { hints = {} }] of Object.entries(data.operations)) {
        this.#add(name, hints, (field) => place("operations", name, "hints", field));
      }
      for (const [type, hints] of Object.entries(data.type_hints)) {
        this.#add(type, hints, (field) => place("type_hints", type, field));
      }
    }
  }

  hintFor({ operation, path, definition = "" }: Field, schema: Schema): string {
    const name = path.split(".").at(-1) ?? path;
    const hint = this.#hints.get(keyOf(operation, path)) ?? this.#hints.get(keyOf(definition, name));
    if (hint) hint.used = true;
    else this.unhinted.add(`${operation}: ${path}`);
    return hint?.text ?? fallbackHint(name, schema);
  }

  reportUnused(): void {
    for (const [key, { used, place }] of this.#hints) {
      if (!used) this.#problems.add(place(), `stale: no operation reads ${key}. Remove it.`);
    }
  }

  #add(owner: string, hints: Record<string, string>, placeOf: (field: string) => string): void {
    for (const [field, text] of Object.entries(hints)) {
      const key = keyOf(owner, field);
      const earlier = this.#hints.get(key);
      if (earlier) this.#problems.add(placeOf(field), `${key} already has a hint at ${earlier.place()}.`);
      this.#hints.set(key, { text, place: () => placeOf(field) });
    }
  }
}

function keyOf(owner: string, field: string): string {
  return `"${field}" of ${owner}`;
}

/** Says no more than the name and type do. */
function fallbackHint(name: string, { type }: Schema): string {
  const words = name
    .replaceAll(/[_-]/g, " ")
    .replaceAll(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
  return `${type === "boolean" ? "Switch for" : type === "array" ? "List of" : "Value for"} ${words}`;
}
