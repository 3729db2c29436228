import { type Request, transcribeAudio } from "../../generated/operations/transcribe_audio.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { backendOf } from "../argument-rules.js";
import { LABEL_SPEAKERS } from "./backend-rules.js";
import { hasFfmpeg } from "./ffmpeg.js";
import { inPieces, UPLOAD_SECONDS } from "./pieces.js";
import { writeSamples } from "./samples.js";
import { type Heard, inFormat, Transcript } from "./transcript.js";
import { REQUEST_BYTES, sendWhole } from "./uploads.js";

/** A compressed file of more than this may last much longer than a piece. */
const SURELY_SHORT_BYTES = 2_000_000;
const MIXED_LABELS =
  "The model's own speaker labels start again in each piece, so they are left out. Give speakers: true.";

export const transcribeAnyLength = hook(transcribeAudio, async (input, next, context) => {
  const recording = await context.findFile("file", input.file, "audio");
  const whole =
    !(await isBetterCut(recording, input, context)) &&
    (await sendWhole(recording, (file) => next({ ...input, file }), context));
  if (whole) return whole;

  const transcript = new Transcript();
  const path = await context.scratchPath("wav");
  return inPieces(
    recording,
    {
      field: "file",
      mostSeconds: UPLOAD_SECONDS,
      overlaps: true,
      async send(piece) {
        const file = context.referTo(await writeSamples(path, [piece.samples]));
        const outcome = await next({ ...input, file, response_format: "verbose_json" });
        if (outcome.ok) transcript.add((outcome.data ?? {}) as Heard, piece);
        return outcome;
      },
      join: (seconds) => ({
        ...inFormat(transcript.whole(seconds), input.response_format),
        ...(transcript.hasMixedLabels && !input.speakers && { note: MIXED_LABELS }),
      }),
    },
    context,
  );
});

/** Pieces bring progress reports and survive a late failure, even where the whole file would fit. */
async function isBetterCut({ size, mimeType }: Media, input: Request, context: Context): Promise<boolean> {
  if (size <= (mimeType === "audio/wav" ? REQUEST_BYTES : SURELY_SHORT_BYTES) || !(await hasFfmpeg(context)))
    return false;
  return !LABEL_SPEAKERS.includes(await backendOf(transcribeAudio, input, context));
}
