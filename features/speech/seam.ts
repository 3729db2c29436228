// Where two pieces overlap, both transcripts hold the words spoken there, and each may have garbled the word
// at its own edge. So they are joined in the middle of the words on which they agree.

import type { Line } from "./subtitles.js";

/** Scripts that are written without spaces, where each character counts as a word. */
export const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(`[${UNSPACED}]|[^\\s${UNSPACED}]+`, "gu");
/** How far off a model's times, and ours within a segment, may be. */
const SLACK_SECONDS = 4;
const MOST_COMPARED = 200;
/** Fewer words in a row can agree by chance. */
const CONVINCING_RUN = 3;

export interface Segment extends Line {
  words?: Line[];
}

interface Word {
  letters: string;
  time: number;
  /** The index of its segment, and where it starts in that segment's text. */
  segment: number;
  offset: number;
}

/** Adds `later` to `earlier`, in place. Both cover the seconds `from` to `to`. */
export function appendAcrossSeam(earlier: Segment[], later: Segment[], from: number, to: number): void {
  const reaching = earlier.findLastIndex(({ end }) => end < from - SLACK_SECONDS) + 1;
  const joined = to > from ? join(earlier.splice(reaching), later, from, to) : later;
  for (const segment of joined) earlier.push(segment);
}

function join(earlier: Segment[], later: Segment[], from: number, to: number): Segment[] {
  const tail = wordsOf(earlier).filter(({ time }) => time >= from - SLACK_SECONDS);
  const head = wordsOf(later).filter(({ time }) => time <= to + SLACK_SECONDS);
  const shared = findSharedWord(tail.slice(-MOST_COMPARED), head.slice(0, MOST_COMPARED));
  if (!shared) {
    const middle = (from + to) / 2;
    return [...earlier.filter(({ start }) => start < middle), ...later.filter(({ end }) => end > middle)];
  }
  const [[before], [, after]] = [splitAt(earlier, shared[0]), splitAt(later, shared[1])];
  // The two pieces may time the same word a little differently.
  const resumes = before.at(-1)?.end ?? 0;
  const inOrder = after.map((one) => ({
    ...one,
    start: Math.max(one.start, resumes),
    end: Math.max(one.end, resumes),
  }));
  return [...before, ...inOrder];
}

/** The middle word of the best run that both lists have, as each list has it. */
function findSharedWord(tail: Word[], head: Word[]): [Word, Word] | undefined {
  let best: { score: number; pair?: [Word, Word] } = { score: 0 };
  const agree = (i: number, j: number): boolean =>
    tail[i] !== undefined && tail[i].letters === head[j]?.letters;
  for (let i = 0; i < tail.length; i++) {
    for (let j = 0; j < head.length; j++) {
      if (!agree(i, j) || agree(i - 1, j - 1)) continue;
      let length = 1;
      while (agree(i + length, j + length)) length++;
      const [ours, theirs] = [tail[i + (length >> 1)], head[j + (length >> 1)]];
      const isAllThatIsShared = i + length === tail.length && j === 0;
      if (!ours || !theirs || (length < CONVINCING_RUN && !isAllThatIsShared)) continue;
      // In a chant or a chorus many runs agree, and only their times tell which is the same sound.
      const score = length / (1 + Math.abs(ours.time - theirs.time));
      if (score > best.score) best = { score, pair: [ours, theirs] };
    }
  }
  return best.pair;
}

function wordsOf(segments: Segment[]): Word[] {
  return segments.flatMap((one, segment) =>
    [...one.text.matchAll(WORD)]
      .map(({ 0: word, index: offset }) => ({
        letters: lettersOf(word),
        time: timeAt(one, offset),
        segment,
        offset,
      }))
      .filter(({ letters }) => letters),
  );
}

/** The segments before a word, and those from it on. Its own segment is split in two. */
function splitAt(segments: Segment[], { segment: index, offset }: Word): [Segment[], Segment[]] {
  const [before, [segment, ...after]] = [segments.slice(0, index), segments.slice(index)];
  if (!segment) return [before, after];
  const { text, words } = segment;
  let lettersLeft = lettersOf(text.slice(0, offset)).length;
  if (lettersLeft === 0) return [before, [segment, ...after]];

  const wordsBefore = words?.filter((word) => {
    lettersLeft -= lettersOf(word.text).length;
    return lettersLeft >= 0;
  });
  const wordsAfter = words?.slice(wordsBefore?.length);
  const time = wordsAfter?.[0]?.start ?? timeAt(segment, offset);
  return [
    [...before, { ...segment, end: time, text: text.slice(0, offset).trimEnd(), words: wordsBefore }],
    [{ ...segment, start: time, text: text.slice(offset), words: wordsAfter }, ...after],
  ];
}

/** An estimate, as if the segment were spoken at an even pace. */
function timeAt({ start, end, text }: Segment, offset: number): number {
  return Math.round((start + ((end - start) * offset) / text.length) * 1000) / 1000;
}

function lettersOf(text: string): string {
  return text.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");
}
