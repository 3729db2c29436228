// Takes a recording of any length to LocalAI one piece at a time. Only the piece in hand is ever held.

import type { Context } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure, failed, inField, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import type { Findings } from "./ffmpeg.js";
import { findQuietest } from "./pauses.js";
import { bytesIn, secondsIn, speechSamples } from "./samples.js";
import { clock } from "./subtitles.js";
import { TOO_LARGE } from "./uploads.js";

/** A pause is looked for in this much of a piece's end. */
const SEARCHED_SECONDS = 30;
const OVERLAP_SECONDS = 8;
const SHORTEST_SECONDS = 2;
/** Under 10 MB as a WAV, which leaves room in a request for the samples of known voices. */
export const UPLOAD_SECONDS = 300;

export interface Piece {
  samples: Buffer;
  /** In seconds from the start of the recording. */
  start: number;
  end: number;
  /** Where the piece before ended. That is after `start` if there was no pause to cut in. */
  previousEnd: number;
  /** How long a piece may be now, which falls when LocalAI refuses one as too large. */
  mostSeconds: number;
}

export interface Cutting {
  /** The argument that holds the recording. */
  field: string;
  mostSeconds: number;
  /** Whether pieces share some sound where a cut falls in no pause, so that each word is whole in one. */
  overlaps: boolean;
  /** Sends one piece and keeps its answer. */
  send(piece: Piece): Promise<Outcome>;
  /** The answers so far as one, for this many seconds of the recording. */
  join(seconds: number): Pick<Outcome, "data" | "text" | "note">;
}

/** Stops at the first piece that fails, and keeps what the earlier ones gave. */
export async function inPieces(recording: Media, cutting: Cutting, context: Context): Promise<Outcome> {
  const findings: Findings = {};
  const source = speechSamples(recording, findings, context);
  let { mostSeconds } = cutting;
  let held: Buffer = Buffer.alloc(0);
  let [passedBytes, done] = [0, 0];
  try {
    for (;;) {
      const filling = filled(held, source, bytesIn(mostSeconds));
      held = await (done > 0 ? filling : inField(cutting.field, filling));
      if (held.length === 0)
        throw new Failure(
          `${cutting.field}: the recording is too short to hold any sound. Nothing was sent.`,
        );
      const { length, advance } = chooseCut(held, mostSeconds, cutting.overlaps);
      const [start, end] = [secondsIn(passedBytes), secondsIn(passedBytes + length)];
      const samples = held.subarray(0, length);
      const outcome = await cutting.send({ samples, start, end, previousEnd: done, mostSeconds });

      if (outcome.status_code === TOO_LARGE && end - start >= 2 * SHORTEST_SECONDS) {
        mostSeconds = (end - start) / 2;
        continue;
      }
      if (!outcome.ok) return done > 0 ? keepingEarlier(outcome) : outcome;
      done = end;
      if (length === held.length) {
        const whole = { ok: true, status_code: outcome.status_code, ...cutting.join(done) } as const;
        return withNotes(whole, describeDamage(findings, done));
      }
      held = held.subarray(advance);
      passedBytes += advance;
      const percent = findings.seconds && Math.min(99, (100 * done) / findings.seconds);
      context.progress(`${clock(done)} of the recording done`, percent || undefined);
    }
  } catch (error) {
    if (done === 0) throw error;
    return keepingEarlier(failed(error));
  } finally {
    await source.return(undefined);
  }

  function keepingEarlier(failure: Outcome): Outcome {
    return {
      ...failure,
      ...cutting.join(done),
      note: `Only the first ${clock(done)} was done, and is kept here.`,
    };
  }
}

/** Adds samples until there are more than `bytes` of them, or the recording has ended. */
async function filled(held: Buffer, source: AsyncIterator<Buffer>, bytes: number): Promise<Buffer> {
  const chunks = [held];
  let size = held.length;
  while (size <= bytes) {
    const { done, value } = await source.next();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  return Buffer.concat(chunks);
}

/** How many bytes the next piece has, and how many of them the one after it will not need. */
function chooseCut(
  held: Buffer,
  mostSeconds: number,
  overlaps: boolean,
): { length: number; advance: number } {
  if (held.length <= bytesIn(mostSeconds)) return { length: held.length, advance: held.length };
  // Stopping short leaves the last piece long enough for a model to take.
  const to = mostSeconds - Math.min(1, mostSeconds / 8);
  const from = Math.max(mostSeconds / 2, to - SEARCHED_SECONDS);
  const { at, isPause } = findQuietest(held, bytesIn(from), bytesIn(to));
  if (isPause || !overlaps) return { length: at, advance: at };
  return { length: bytesIn(to), advance: bytesIn(to - Math.min(OVERLAP_SECONDS, mostSeconds / 4)) };
}

/** ffmpeg skips what it cannot decode, and still ends well. */
function describeDamage({ firstError, seconds = 0 }: Findings, decoded: number): string | undefined {
  if (!firstError || decoded > seconds - 1) return undefined;
  return `The file is damaged: only ${clock(decoded)} of its ${clock(seconds)} could be read.`;
}

/** A time within a piece as one within the recording, to the millisecond. Models overshoot a piece's end. */
export function onTimeline(seconds: number, { start, end }: Piece): number {
  return Math.round(Math.min(start + Math.max(0, seconds), end) * 1000) / 1000;
}
