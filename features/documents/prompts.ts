// Small models follow one short instruction best, and best of all when it comes after the text.

/** What a model is to reply about a piece that has no bearing on the question. */
const NOTHING = "NONE";

export function saysNothing(note: string): boolean {
  return new RegExp(`^\\W*${NOTHING}\\W*$`, "i").test(note);
}

export interface Prompts {
  /** For notes on one piece of the document, or on a run of earlier notes. */
  notes(piece: string, isNotes: boolean): string;
  answer(text: string, isNotes: boolean): string;
}

export function promptsFor(question: string | undefined): Prompts {
  const quoted = (text: string, isNotes: boolean): string =>
    `${isNotes ? "Notes on a document, in order" : "Text"}:\n"""\n${text}\n"""\n\n`;
  if (!question) {
    const keep = "Keep the important names, numbers and dates, and anything unusual.";
    return {
      notes: (piece, isNotes) => `${quoted(piece, isNotes)}Summarise this in a few sentences. ${keep}`,
      answer: (text, isNotes) => `${quoted(text, isNotes)}Write a summary of the whole document. ${keep}`,
    };
  }
  return {
    notes: (piece, isNotes) =>
      `${quoted(piece, isNotes)}Question: ${question}\n\nWrite down briefly every fact above that helps to answer the question.` +
      // Notes were all found to matter, so the model is not offered a way to drop them.
      (isNotes ? "" : ` If there is none, write ${NOTHING}.`),
    answer: (text, isNotes) =>
      `${quoted(text, isNotes)}Using only what is above, answer this question: ${question}`,
  };
}
