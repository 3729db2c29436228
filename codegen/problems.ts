import { nearest } from "../runtime/core/nearest.js";

/** Collects everything wrong with the inputs, so that one run reports it all. */
export class Problems {
  readonly #found = new Set<string>();

  add(place: string, message: string, suggestedEntry?: string): void {
    const suggestion = suggestedEntry
      ? `\n  Suggested entry:\n${suggestedEntry.replaceAll(/^/gm, "    ")}`
      : "";
    this.#found.add(`${place}: ${message}${suggestion}`);
  }

  /** Reports a name that matches nothing, with the one that was probably meant. */
  unknown(place: string, what: string, name: string, valid: Iterable<string>): void {
    const [closest] = nearest(name, valid, 1);
    this.add(
      place,
      `there is no ${what} "${name}". ${closest ? `Did you mean "${closest}"? If not, remove` : "Remove"} it.`,
    );
  }

  throwIfAny(): void {
    if (this.#found.size > 0) throw new Error([...this.#found].join("\n"));
  }
}
