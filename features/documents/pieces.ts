import { lengthWithin } from "../text/context-size.js";

/** Where a piece may end, best first: a paragraph, a line, a sentence, a word. */
const BREAKS = ["\n\n", "\n", ". ", "。", " "];
/** The share of a piece that may be given up to end at a break, and that the next piece may repeat. */
const SLACK = 0.2;
const OVERLAP = 0.1;
const MOST_OVERLAP = 300;

export interface Piece {
  text: string;
  /** Where the next piece starts. After the last piece, this is the document's length. */
  next: number;
}

/** The longest piece from `start` that fits in `tokens`. */
export function pieceAt(document: string, start: number, tokens: number): Piece {
  const rest = document.slice(start);
  const most = rest.slice(0, lengthWithin(tokens, rest));
  if (most.length === rest.length) return { text: rest, next: document.length };
  const ends = BREAKS.map((mark) => most.lastIndexOf(mark) + mark.length);
  const text = most.slice(
    0,
    ends.find((end) => end > most.length * (1 - SLACK)),
  );
  return { text, next: start + overlapStart(text) };
}

/** The next piece repeats the end of this one, so that a fact that lies across the cut is whole in one of them. */
function overlapStart(piece: string): number {
  const earliest = piece.length - Math.min(Math.floor(piece.length * OVERLAP), MOST_OVERLAP);
  const starts = BREAKS.filter((mark) => piece.includes(mark, earliest)).map(
    (mark) => piece.indexOf(mark, earliest) + mark.length,
  );
  const withinCharacter = /^\p{Cs}/u.test(piece.slice(earliest));
  return starts.find((at) => at < piece.length) ?? earliest + Number(withinCharacter);
}
