import type { Context } from "../../runtime/core/feature.js";
import { type JsonObject, mapValues } from "../../runtime/core/json.js";
import { clip, type Failed, failed, messageOf, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { listed } from "../words.js";

const SHOWN_ROWS = 5;
const SHOWN_FAILURES = 8;
const LONGEST_CELL = 200;
const MOST_NOTES = 3;

interface Summary {
  done: number;
  failed: number;
  skipped: number;
  rows?: JsonObject[];
  failures?: { file: string; error: string }[];
}

/** Counts what became of a batch's files, and keeps only as much of them as its result will show. */
export class Tally {
  /** The failure of a call whose arguments are wrong, as they would be for every file. */
  wrongCall?: Failed;
  readonly #total: number;
  readonly #counts = { done: 0, failed: 0, skipped: 0 };
  readonly #rows: JsonObject[] = [];
  readonly #failures: { file: string; error: string }[] = [];
  readonly #questions: string[] = [];
  readonly #notes = new Set<string>();
  #rowCount = 0;
  #model?: string;
  #advice?: string;

  constructor(total: number) {
    this.#total = total;
  }

  get seen(): number {
    return this.#counts.done + this.#counts.failed + this.#counts.skipped;
  }

  get hasResults(): boolean {
    return this.seen > this.#counts.failed;
  }

  get hidesFailures(): boolean {
    return this.#counts.failed > SHOWN_FAILURES;
  }

  count(fate: "done" | "skipped", rows: JsonObject[], { model, note }: Partial<Outcome> = {}): void {
    this.#counts[fate]++;
    this.#model ??= model;
    if (note && this.#notes.size < MOST_NOTES) this.#notes.add(note);
    const telling = rows.filter((row) => Object.values(row).filter((cell) => cell !== undefined).length > 1);
    this.#rowCount += telling.length;
    this.#rows.push(
      ...telling.slice(0, SHOWN_ROWS - this.#rows.length).map((row) => mapValues(row, shortened)),
    );
  }

  /** Gives the cause, in the words that the table should hold. */
  fail(file: string, outcome: Outcome): string {
    const failure = outcome.ok === false ? outcome : failed("It was still running when the wait ended.");
    const error = failure.error.replace(/ Nothing was sent\.$/, "");
    if (failure.validation_errors) this.wrongCall = failure;
    if (failure.needs_confirmation) this.#questions.push(failure.needs_confirmation.would);
    this.#advice ??= failure.next;
    if (++this.#counts.failed <= SHOWN_FAILURES)
      this.#failures.push({ file, error: clip(error, 2 * LONGEST_CELL) });
    return error;
  }

  outcome({ input, leftOut }: { input: JsonObject; leftOut: number }, context: Context): Outcome & Summary {
    const summary = {
      model: this.#model,
      ...this.#counts,
      ...(this.#rows.length > 0 && { rows: this.#rows }),
      ...(this.#failures.length > 0 && { failures: this.#failures }),
    };
    if (context.signal.aborted) {
      const error = `${messageOf(context.signal.reason)} ${this.seen} of ${this.#total} files were run, and the same call does the rest.`;
      return { ok: false, error, ...summary };
    }
    try {
      if (this.#questions.length > 0) context.requireConsent(listed([...new Set(this.#questions)]), input);
    } catch (question) {
      const asked = failed(question);
      return {
        ...asked,
        error: asked.error.replace("Nothing was changed.", "The other files are done."),
        ...summary,
      };
    }
    if (!this.hasResults) {
      const [first, ...others] = this.#failures;
      const error = `Every file failed. ${first?.file}: ${first?.error}`;
      const failures = others.filter((other) => other.error !== first?.error);
      return {
        ok: false,
        error,
        next: this.#advice,
        ...summary,
        failures: failures.length > 0 ? failures : undefined,
      };
    }
    return withNotes(
      { ok: true, ...summary },
      this.#counts.failed > 0 && "The same call again retries only the failed files.",
      this.#rowCount > SHOWN_ROWS && `These are ${SHOWN_ROWS} of ${this.#rowCount} rows.`,
      this.hidesFailures && "The table names every failure.",
      leftOut > 0 && `Outputs and files of other kinds, left out: ${leftOut}.`,
      ...this.#notes,
    );
  }
}

function shortened(value: unknown): unknown {
  const text = typeof value === "object" ? JSON.stringify(value) : value;
  return typeof text === "string" && text.length > LONGEST_CELL ? clip(text, LONGEST_CELL) : value;
}
