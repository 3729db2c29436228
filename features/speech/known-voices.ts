// A diarization model numbers the speakers afresh in every request. So each piece is sent behind a few seconds
// of every voice heard so far, and whichever label the model gives such a sample belongs to that person.

import type { Piece } from "./pieces.js";
import { bytesIn, secondsIn } from "./samples.js";

const SAMPLE_SECONDS = 8;
const GAP = Buffer.alloc(bytesIn(1));
/** The samples add at most this share to the length of a piece. */
const MOST_ADDED = 1 / 3;
const MOST_SAMPLES = 24;

export interface Turn {
  start: number;
  end: number;
  speaker: string;
  text?: string;
}

interface Voice {
  id: string;
  sample: Buffer;
  lastHeard: number;
}

/** The sound that goes before a piece, and when each known voice speaks in it. */
export interface Introduction {
  parts: Buffer[];
  turns: Turn[];
  seconds: number;
}

export class KnownVoices {
  readonly #voices = new Map<string, Voice>();
  readonly #mergedInto = new Map<string, string>();
  readonly #countIsForced: boolean;

  /**
   * Told how many speakers there are, a model splits one voice in two while others have yet to speak. Once
   * they have, it gives both samples one label, and the two are merged again.
   */
  constructor(countIsForced: boolean) {
    this.#countIsForced = countIsForced;
  }

  introduce({ mostSeconds }: Piece): Introduction {
    const voices = [...this.#voices.values()]
      .sort((a, b) => b.lastHeard - a.lastHeard)
      .slice(0, MOST_SAMPLES);
    const share = bytesIn(Math.max(1, (mostSeconds * MOST_ADDED) / voices.length - secondsIn(GAP.length)));
    const introduction: Introduction = { parts: [], turns: [], seconds: 0 };
    for (const { id, sample } of voices) {
      const part = sample.subarray(0, share);
      const start = introduction.seconds;
      introduction.parts.push(part, GAP);
      introduction.turns.push({ start, end: start + secondsIn(part.length), speaker: id });
      introduction.seconds += secondsIn(part.length + GAP.length);
    }
    return introduction;
  }

  /** The turns within the piece, timed from its start, with lasting ids in place of the model's labels. */
  recognise(answer: Turn[], introduction: Introduction, piece: Piece): Turn[] {
    const ids = this.#idsByLabel(answer, introduction);
    const { seconds } = introduction;
    return answer
      .filter(({ end }) => end > seconds)
      .map((turn) => {
        const speaker = ids.get(turn.speaker) ?? String(this.#voices.size + this.#mergedInto.size);
        ids.set(turn.speaker, speaker);
        const own = { ...turn, speaker, start: Math.max(0, turn.start - seconds), end: turn.end - seconds };
        this.#remember(own, piece);
        return own;
      });
  }

  /** The id that a voice has now, after any merges. */
  current(id: string): string {
    const other = this.#mergedInto.get(id);
    return other === undefined ? id : this.current(other);
  }

  #idsByLabel(answer: Turn[], { turns }: Introduction): Map<string, string> {
    const ids = new Map<string, string>();
    for (const sample of turns) {
      const label = mainSpeaker(answer, sample);
      if (label === undefined) continue;
      const rival = ids.get(label);
      if (rival === undefined) ids.set(label, sample.speaker);
      else if (this.#countIsForced) {
        this.#mergedInto.set(sample.speaker, rival);
        this.#voices.delete(sample.speaker);
      }
    }
    return ids;
  }

  /** Keeps the middle of a voice's longest turn, since others may be heard at a turn's edges. */
  #remember({ start, end, speaker: id }: Turn, piece: Piece): void {
    const margin = Math.max(0, end - start - SAMPLE_SECONDS) / 2;
    const heard = piece.samples.subarray(bytesIn(start + margin), bytesIn(end - margin));
    const known = this.#voices.get(id)?.sample;
    // A copy, or the sample would keep its whole piece in memory.
    const sample = known && known.length >= heard.length ? known : Buffer.from(heard);
    this.#voices.set(id, { id, sample, lastHeard: piece.start + end });
  }
}

function mainSpeaker(answer: Turn[], { start, end }: Turn): string | undefined {
  const shares = new Map<string, number>();
  for (const turn of answer) {
    const shared = Math.min(turn.end, end) - Math.max(turn.start, start);
    if (shared > 0) shares.set(turn.speaker, (shares.get(turn.speaker) ?? 0) + shared);
  }
  return [...shares].sort(([, a], [, b]) => b - a)[0]?.[0];
}
