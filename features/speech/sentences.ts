/** Where to cut a text, the best first. Each matches up to the cut. */
const BREAKS = [
  // The end of a paragraph or a sentence, but not the stop after "Dr", "St", "e.g" or an initial.
  /\n\s*\n|(?:[!?…؟।]|(?<!\b(?:\p{Lu}\p{Ll}?|Mrs|Prof|vs|e\.g|i\.e))\.)["'”’»)\]]*\s|[。！？][」』”）]*/gu,
  /[,;:—]\s|[、，；：،]/gu,
  /\s/gu,
];

/** The text in order, in parts of at most this many bytes of UTF-8, each cut at its last best break. */
export function* partsOf(text: string, mostBytes: number, breaks = BREAKS): Generator<string> {
  const room = new Uint8Array(mostBytes);
  const encoder = new TextEncoder();
  for (let at = 0; at < text.length; ) {
    // This counts whole characters only.
    const { read } = encoder.encodeInto(text.slice(at, at + mostBytes + 1), room);
    const fitting = text.slice(at, at + read);
    const length = at + read < text.length ? lastBreak(fitting, breaks) : read;
    yield fitting.slice(0, length);
    at += length;
  }
}

function lastBreak(text: string, breaks: RegExp[]): number {
  for (const pattern of breaks) {
    const last = [...text.matchAll(pattern)].at(-1);
    if (last) return last.index + last[0].length;
  }
  // Thai, for one, has no spaces between its words.
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  return words.containing(text.length - 1)?.index || text.length;
}
