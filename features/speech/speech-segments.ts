import { detectSpeechSegments } from "../../generated/operations/detect_speech_segments.js";
import { hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";
import { inPieces, onTimeline } from "./pieces.js";
import { FULL_SCALE, SAMPLE_BYTES } from "./samples.js";

/** Finer than speech detection needs, and half the JSON of full precision. */
const PRECISION = 10_000;
/** A request's JSON is written in one go, and a longer piece would hold up other calls. */
const PIECE_SECONDS = 6;

/** LocalAI takes the samples of a recording as JSON numbers, so a file is turned into those, piece by piece. */
export const detectInPieces = hook(detectSpeechSegments, async (input, next, context) => {
  const { audio } = input.request;
  if (audio.length === 0) throw new Failure("request.audio: there are no samples. Nothing was sent.");
  if (typeof audio !== "string") return next(input);

  const segments: { start: number; end: number }[] = [];
  return inPieces(
    await context.findFile("request.audio", audio, "audio"),
    {
      field: "request.audio",
      mostSeconds: PIECE_SECONDS,
      overlaps: true,
      async send(piece) {
        const outcome = await next({
          ...input,
          request: { ...input.request, audio: asNumbers(piece.samples) },
        });
        for (const found of outcome.data?.segments ?? []) {
          // Silero gives no end for speech that is still going on when the samples run out.
          const [start, end] = [
            onTimeline(found.start ?? 0, piece),
            onTimeline(found.end || piece.end, piece),
          ];
          const last = segments.at(-1);
          if (last && start <= last.end) last.end = Math.max(last.end, end);
          else segments.push({ start, end });
        }
        return outcome;
      },
      join: () => ({ data: { segments } }),
    },
    context,
  );
});

function asNumbers(samples: Buffer): number[] {
  const numbers: number[] = [];
  for (let at = 0; at + SAMPLE_BYTES <= samples.length; at += SAMPLE_BYTES) {
    numbers.push(Math.round((samples.readInt16LE(at) / FULL_SCALE) * PRECISION) / PRECISION);
  }
  return numbers;
}
