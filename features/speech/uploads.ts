// What every recording needs before it goes to LocalAI in one request.

import { writeFile } from "node:fs/promises";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { inField, type Outcome } from "../../runtime/core/outcome.js";
import { hasFfmpeg } from "./ffmpeg.js";
import { openWav, wavHeader } from "./wav.js";

/** LocalAI's default limit of 15 MB, less room for the other arguments. */
export const REQUEST_BYTES = 14_900_000;
export const TOO_LARGE = 413;

/** LocalAI and its backends trust the sizes in a WAV's header, and hear nothing where those are wrong. */
export async function withRightSizes(recording: Media, context: Context): Promise<Media> {
  const wav = await openWav(recording);
  if (!wav || wav.sizesAreRight) return recording;
  const header = wavHeader(wav.format, wav.dataSize);
  const path = await context.scratchPath("wav");
  await writeFile(path, header);
  await writeFile(path, wav.samples(), { flag: "a", signal: context.signal });
  return new Media(recording.name, recording.mimeType, header.length + wav.dataSize, path);
}

/**
 * Tries the argument `file` in one request, since only LocalAI knows its limit. Undefined means that it must
 * go in pieces.
 */
export async function sendWhole(
  recording: Media,
  send: (file: string) => Promise<Outcome>,
  context: Context,
): Promise<Outcome | undefined> {
  if (recording.size > context.settings.maxUploadBytes) return undefined;
  if (recording.mimeType.startsWith("video/") && (await hasFfmpeg(context))) return undefined;
  const outcome = await send(context.referTo(await inField("file", withRightSizes(recording, context))));
  if (outcome.status_code === TOO_LARGE) return undefined;
  // Most backends convert with an ffmpeg of their own, which may be missing, and the rest want a plain WAV.
  const couldNotConvert = outcome.ok === false && /ffmpeg|(?<!\.)\bwav\b/i.test(outcome.error);
  return couldNotConvert && (await hasFfmpeg(context)) ? undefined : outcome;
}
