// `speakers: true`: a diarization model says who spoke when, and each segment gets whoever spoke most in it.

import { diarizeAudio } from "../../generated/operations/diarize_audio.js";
import { listModelCapabilities } from "../../generated/operations/list_model_capabilities.js";
import { transcribeAudio } from "../../generated/operations/transcribe_audio.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { isObject, valuesAt } from "../../runtime/core/json.js";
import { Failure, withNotes } from "../../runtime/core/outcome.js";
import { defaultModel } from "../models/choose.js";
import { jobsAmong } from "../models/jobs.js";
import type { Turn } from "./known-voices.js";
import type { Segment } from "./seam.js";
import { type Heard, inFormat, timedSegments } from "./transcript.js";

export const labelSpeakers = hook(transcribeAudio, async (input, next, context) => {
  if (!input.speakers) return next(input);
  const model = await findDiarizer(context);
  const file = context.referTo(await context.findFile("file", input.file, "audio"));
  // First, so that a model that does not work costs no transcription.
  const diarized = await context.run(diarizeAudio, { model, file });
  if (diarized.ok === false) {
    const { error, status_code } = diarized;
    throw new Failure(
      `The speakers could not be told apart${diarized.model ? ` by ${diarized.model}` : ""}. ${error}`,
      {
        next: "Leave out speakers to get the words alone.",
        status_code,
      },
    );
  }
  const turns = (valuesAt(diarized.data, "segments") as Turn[]).sort((a, b) => a.start - b.start);

  const { data, ...outcome } = await next({ ...input, file, response_format: "verbose_json" });
  if (!isObject(data)) return outcome;
  const heard = data as Heard;
  const segments = withSpeakers(timedSegments(heard, heard.duration ?? turns.at(-1)?.end ?? 0), turns);
  // The format json has no segments to carry the labels.
  const format = input.response_format === "json" ? undefined : input.response_format;
  const foundNobody = turns.length === 0 && segments.length > 0;
  return withNotes(
    { ...outcome, ...inFormat({ ...heard, segments }, format) },
    foundNobody && `${diarized.model} found no speakers.`,
  );
});

/** Undefined leaves the choice to the usual rule, which passes over models whose main job is another. */
async function findDiarizer(context: Context): Promise<string | undefined> {
  if (defaultModel("diarization", context)) return undefined;
  const able = ((await context.lookUp(listModelCapabilities, {}))?.data ?? [])
    .map(({ id, capabilities }) => ({ id, jobs: jobsAmong(capabilities ?? []) }))
    .filter(({ jobs }) => jobs.includes("diarization"));
  if (able.length > 0) return able.some(({ jobs }) => jobs.length === 1) ? undefined : able[0]?.id;
  throw new Failure("speakers needs a diarization model, and none is installed. Nothing was sent.", {
    next: "Find one with list_installable_models (query: diarization), or leave out speakers.",
  });
}

/** Both lists are in order of time. A segment that no turn touches gets the nearest one's speaker. */
function withSpeakers(segments: Segment[], turns: Turn[]): Segment[] {
  let first = 0;
  return segments.map((segment) => {
    const endsBefore = (turn: Turn | undefined): boolean => turn !== undefined && turn.end < segment.start;
    while (endsBefore(turns[first]) && endsBefore(turns[first + 1])) first++;
    // Seconds spoken within the segment, or else minus the distance from it.
    const shares = new Map<string, number>();
    for (let at = first, turn = turns[at]; turn; turn = turns[++at]) {
      const shared = Math.min(turn.end, segment.end) - Math.max(turn.start, segment.start);
      const before = shares.get(turn.speaker) ?? Number.NEGATIVE_INFINITY;
      shares.set(turn.speaker, Math.max(before, shared, before + shared));
      if (turn.start > segment.end) break;
    }
    const [[speaker] = []] = [...shares].sort(([, a], [, b]) => b - a);
    return { ...segment, speaker };
  });
}
