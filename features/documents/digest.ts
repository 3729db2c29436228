// Takes notes on each piece of a text, then notes on those notes, until what is left fits in one prompt.

import type { SchemaOpenAIResponse } from "../../generated/types.js";
import type { Context } from "../../runtime/core/feature.js";
import { Failure, failed, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { isTooLong, lengthWithin } from "../text/context-size.js";
import { pieceAt } from "./pieces.js";
import { type Prompts, promptsFor, saysNothing } from "./prompts.js";

/** Shares of the context. A note is several times shorter than its piece, so each round leaves less. */
const SHARES = { text: 0.65, answer: 0.2, note: 0.125, instructions: 0.15 };
const SMALLEST_CONTEXT = 256;

type Send = (prompt: string, mostTokens: number) => Promise<Outcome<SchemaOpenAIResponse>>;

interface Reply {
  text: string;
  isCutOff: boolean;
}

export class Digest {
  readonly #question: string;
  readonly #prompts: Prompts;
  readonly #send: Send;
  readonly #context: Context;
  /** The model's context in tokens. It is halved whenever LocalAI finds a prompt too long. */
  #size: number;
  /** Set once a note has been cut off. From then on, pieces are half as long, so that there is less to note. */
  #isDense = false;
  #notesCutOff = 0;

  constructor(question: string | undefined, size: number, send: Send, context: Context) {
    this.#question = question ?? "";
    this.#prompts = promptsFor(question);
    this.#size = Math.max(size, SMALLEST_CONTEXT);
    this.#send = send;
    this.#context = context;
  }

  async of(document: string): Promise<Outcome> {
    let text = document;
    let pieces = 1;
    for (let round = 1; ; round++) {
      const answer = await this.#answerFrom(text, round > 1);
      if (answer) return this.#outcome(answer, pieces);
      const notes = await this.#notesOn(text, round);
      if (round === 1) pieces = notes.length;
      // Alike pieces, as in a log, give the same note many times.
      const joined = [...new Set(notes)]
        .filter((note) => round > 1 || !this.#question || !saysNothing(note))
        .join("\n\n");
      if (!joined)
        return { ok: true, text: `The model found nothing on this in any of the ${pieces} pieces.` };
      if (round > 1 && joined.length >= text.length) {
        throw new Failure(
          "The model's notes do not get shorter, so they cannot be combined. They are in text.",
          {
            text,
            next: "Answer from the notes, or try another model.",
          },
        );
      }
      text = joined;
    }
  }

  /** Undefined if the text is too long for one prompt. */
  async #answerFrom(text: string, isNotes: boolean): Promise<Reply | undefined> {
    if (lengthWithin(this.#room(), text) < text.length) return undefined;
    this.#context.progress("Writing the answer");
    return this.#ask(this.#prompts.answer(text, isNotes), SHARES.answer).catch((error: unknown) => {
      throw isNotes ? withNotesSoFar(error, text, "The whole document was read") : error;
    });
  }

  async #notesOn(text: string, round: number): Promise<string[]> {
    const notes: string[] = [];
    for (let start = 0; start < text.length; ) {
      const percent = Math.floor((100 * start) / text.length);
      if (round === 1) this.#context.progress(`Reading piece ${notes.length + 1}`, percent);
      else this.#context.progress(`Combining notes, round ${round - 1}: ${percent}%`);

      const piece = pieceAt(text, start, this.#room() / (this.#isDense ? 2 : 1));
      const note = await this.#ask(this.#prompts.notes(piece.text, round > 1), SHARES.note).catch(
        (error: unknown) => {
          if (round > 1) throw withNotesSoFar(error, text, "The whole document was read");
          throw start > 0
            ? withNotesSoFar(error, notes.join("\n\n"), `Only the first ${percent}% was read`)
            : error;
        },
      );
      if (!note) continue;
      if (note.isCutOff && !this.#isDense) {
        this.#isDense = true;
        continue;
      }
      if (note.isCutOff) this.#notesCutOff++;
      notes.push(note.text);
      start = piece.next;
    }
    return notes;
  }

  /** How many tokens of text go into one prompt. A long question takes half of that room. */
  #room(): number {
    const fits = (share: number): boolean =>
      lengthWithin(this.#size * share, this.#question) === this.#question.length;
    if (fits(SHARES.instructions / 2)) return this.#size * SHARES.text;
    if (fits(SHARES.text / 2)) return (this.#size * SHARES.text) / 2;
    throw new Failure(`question: it leaves no room for the document in a context of ${this.#size} tokens.`);
  }

  /** Undefined if the prompt was too long, after making sure that the next is shorter. */
  async #ask(prompt: string, share: number): Promise<Reply | undefined> {
    const limit = Math.floor(this.#size * share);
    const outcome = await this.#send(prompt, limit);
    if (isTooLong(outcome) && this.#size / 2 >= SMALLEST_CONTEXT) {
      this.#size /= 2;
      return undefined;
    }
    if (outcome.ok === false)
      throw new Failure(outcome.error, { next: outcome.next, status_code: outcome.status_code });
    const { message, finish_reason: reason } = outcome.data?.choices?.[0] ?? {};
    const text = typeof message?.content === "string" ? message.content.trim() : "";
    // A backend that counts no tokens reports a natural end even at the limit.
    const looksCutOff = !outcome.data?.usage?.completion_tokens && lengthWithin(limit, text) < text.length;
    if (text) return { text, isCutOff: reason === "length" || looksCutOff };
    throw new Failure(`The model wrote ${message?.reasoning ? "only reasoning" : "nothing"}.`, {
      next: "Try another model.",
    });
  }

  #outcome({ text, isCutOff }: Reply, pieces: number): Outcome {
    return withNotes<Outcome>(
      { ok: true, text },
      pieces > 1 && `Read in ${pieces} pieces.`,
      this.#notesCutOff > 0 &&
        `${this.#notesCutOff} of the model's notes were cut off, so details may be missing. A narrower question helps.`,
      isCutOff && "The answer was cut off at its length limit.",
    );
  }
}

/** Minutes of work are not thrown away because one request failed. */
function withNotesSoFar(error: unknown, notes: string, extent: string): Failure {
  const { error: cause, next, status_code } = failed(error);
  return new Failure(`${cause} ${extent}, and text holds the notes on it.`, {
    next,
    status_code,
    text: notes,
  });
}
