import { onTimeline, type Piece } from "./pieces.js";
import { appendAcrossSeam, type Segment, UNSPACED } from "./seam.js";
import { type Line, lyrics, plainLines, subtitles } from "./subtitles.js";

const UNSPACED_PAIR = new RegExp(`^[${UNSPACED}，！？][${UNSPACED}]$`, "u");

/** LocalAI's answer in the format verbose_json. */
export interface Heard {
  text?: string;
  language?: string;
  duration?: number;
  segments?: Segment[] | null;
  words?: Line[] | null;
}

/** The transcripts of a recording's pieces, on one timeline. */
export class Transcript {
  readonly #segments: Segment[] = [];
  readonly #words: Line[] = [];
  #language: string | undefined;
  #pieces = 0;

  add(heard: Heard, piece: Piece): void {
    const placed = <Timed extends Segment>(timed: Timed): Timed => ({
      ...timed,
      start: onTimeline(timed.start, piece),
      end: onTimeline(timed.end, piece),
      ...(timed.words && { words: timed.words.map(placed) }),
    });
    const segments = timedSegments(heard, piece.end - piece.start).map(placed);
    appendAcrossSeam(this.#segments, segments, piece.start, piece.previousEnd);
    appendAcrossSeam(this.#words, (heard.words ?? []).map(placed), piece.start, piece.previousEnd);
    this.#language ||= heard.language;
    this.#pieces++;
  }

  /** A model that labels speakers starts afresh in each piece, so one label may stand for several people. */
  get hasMixedLabels(): boolean {
    return this.#pieces > 1 && this.#segments.some(({ speaker }) => speaker);
  }

  whole(duration: number): Heard {
    const unlabelled = this.hasMixedLabels && { speaker: undefined };
    return {
      text: runningText(this.#segments),
      language: this.#language,
      duration,
      segments: this.#segments.map((segment, id) => ({ ...segment, ...unlabelled, id })),
      words: this.#words.length > 0 ? this.#words : undefined,
    };
  }
}

/** Some backends give no segments, or leave their times at zero. Their text then spans the whole sound. */
export function timedSegments({ text, segments }: Heard, seconds: number): Segment[] {
  if (segments?.some(({ end }) => end > 0)) return segments.map((one) => ({ ...one, text: one.text ?? "" }));
  return text?.trim() ? [{ start: 0, end: seconds, text }] : [];
}

/** The part of an outcome that LocalAI would have given for this response_format. */
export function inFormat(heard: Heard, format = "verbose_json"): { data?: Heard; text?: string } {
  const segments = heard.segments ?? [];
  if (format === "srt" || format === "vtt") return { text: subtitles(segments, format) };
  if (format === "lrc") return { text: lyrics(segments) };
  if (format === "txt") return { text: plainLines(segments) };
  return { data: format === "json" ? { ...heard, segments: undefined, words: undefined } : heard };
}

function runningText(segments: Segment[]): string {
  const texts = segments.flatMap(({ text }) => text.trim() || []);
  const needsSpace = (at: number): boolean =>
    at > 0 && !UNSPACED_PAIR.test(`${texts[at - 1]?.at(-1)}${texts[at]?.[0]}`);
  return texts.map((text, at) => (needsSpace(at) ? ` ${text}` : text)).join("");
}
