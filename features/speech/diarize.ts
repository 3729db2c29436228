import { parse } from "node:path";
import { diarizeAudio, type Request } from "../../generated/operations/diarize_audio.js";
import { hook } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import { KnownVoices, type Turn } from "./known-voices.js";
import { inPieces, onTimeline, UPLOAD_SECONDS } from "./pieces.js";
import { writeSamples } from "./samples.js";
import { appendAcrossSeam, type Segment } from "./seam.js";
import { sendWhole } from "./uploads.js";

export const diarizeAnyLength = hook(diarizeAudio, async (input, next, context) => {
  const recording = await context.findFile("file", input.file, "audio");
  const whole = await sendWhole(recording, (file) => next({ ...input, file }), context);
  if (whole) return whole;

  const voices = new KnownVoices(Boolean(input.num_speakers || input.min_speakers));
  const turns: Segment[] = [];
  const path = await context.scratchPath("wav");
  return inPieces(
    recording,
    {
      field: "file",
      mostSeconds: UPLOAD_SECONDS,
      overlaps: Boolean(input.include_text),
      async send(piece) {
        const introduction = voices.introduce(piece);
        const file = context.referTo(await writeSamples(path, [...introduction.parts, piece.samples]));
        const outcome = await next({ ...input, file, response_format: "verbose_json" });
        if (!outcome.ok) return outcome;
        const placed = voices
          .recognise(valuesAt(outcome.data, "segments") as Turn[], introduction, piece)
          .map(({ start, end, speaker, text = "" }) => ({
            speaker,
            start: onTimeline(start, piece),
            end: onTimeline(end, piece),
            text,
          }));
        appendAcrossSeam(turns, placed, piece.start, piece.previousEnd);
        return outcome;
      },
      join: (seconds) => inFormat(numbered(turns, voices), seconds, recording.name, input.response_format),
    },
    context,
  );
});

/** Labels the speakers as LocalAI does, in the order in which they first speak. */
function numbered(turns: Segment[], voices: KnownVoices): Turn[] {
  const labels = new Map<string, string>();
  return turns.map(({ speaker = "", start, end, text }) => {
    const id = voices.current(speaker);
    const label = labels.get(id) ?? `SPEAKER_${String(labels.size).padStart(2, "0")}`;
    labels.set(id, label);
    return { speaker: label, start, end, text: text || undefined };
  });
}

function inFormat(
  turns: Turn[],
  duration: number,
  fileName: string,
  format: Request["response_format"],
): Pick<Outcome, "data" | "text"> {
  if (format === "rttm") {
    // RTTM's fields are parted by spaces.
    const name = parse(fileName).name.replaceAll(/\s/g, "_");
    const row = ({ start, end, speaker }: Turn): string =>
      `SPEAKER ${name} 1 ${start.toFixed(3)} ${(end - start).toFixed(3)} <NA> <NA> ${speaker} <NA> <NA>\n`;
    return { text: turns.map(row).join("") };
  }
  const speakers = [...new Set(turns.map(({ speaker }) => speaker))].map((id) => {
    const own = turns.filter(({ speaker }) => speaker === id);
    const seconds = own.reduce((sum, { start, end }) => sum + end - start, 0);
    return { id, total_speech_duration: Number(seconds.toFixed(3)), segment_count: own.length };
  });
  const isVerbose = format === "verbose_json";
  const segments = turns.map((turn, id) => ({ id, ...turn, ...(!isVerbose && { text: undefined }) }));
  return {
    data: {
      task: "diarize",
      duration,
      num_speakers: speakers.length,
      segments,
      ...(isVerbose && { speakers }),
    },
  };
}
