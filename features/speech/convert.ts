import type { Context } from "../../runtime/core/feature.js";
import { own } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";
import { convert, type Target } from "./ffmpeg.js";

export { requireFfmpeg } from "./ffmpeg.js";

const SOUND = "-map 0:a:0";
/** Players want 4:2:0 colour, which needs even sides. The capital V passes over an album's cover. */
const VIDEO = "-map 0:V:0 -map 0:a:0? -vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p";
const H264 = `${VIDEO} -c:v libx264 -preset veryfast -crf 18 -c:a aac -movflags +faststart`;

const FORMATS = {
  wav: ["audio/wav", `${SOUND} -c:a pcm_s16le -bitexact -map_metadata -1`],
  mp3: ["audio/mpeg", `${SOUND} -c:a libmp3lame -q:a 2`],
  flac: ["audio/flac", SOUND],
  ogg: ["audio/ogg", `${SOUND} -c:a libvorbis -q:a 5`],
  opus: ["audio/ogg", `${SOUND} -c:a libopus`],
  aac: ["audio/aac", SOUND],
  m4a: ["audio/mp4", `${SOUND} -c:a aac -movflags +faststart`],
  mp4: ["video/mp4", H264],
  mov: ["video/quicktime", H264],
  webm: ["video/webm", `${VIDEO} -c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 5 -row-mt 1 -c:a libopus`],
} satisfies Record<string, [mimeType: string, options: string]>;

export type Format = keyof typeof FORMATS;

export function asFormat(extension: Format, ...more: string[]): Target {
  const [mimeType, options] = FORMATS[extension];
  return { extension, mimeType, options: [...options.split(" "), ...more] };
}

/** A recording or video in the format that the extension names. One that is in it already is left alone. */
export async function convertRecording(media: Media, extension: string, context: Context): Promise<Media> {
  if (!own(FORMATS, extension)) throw new Failure(`A recording cannot be saved as .${extension}.`);
  // Past 4 GB a WAV needs the longer header of RF64.
  const target = asFormat(extension as Format, ...(extension === "wav" ? ["-rf64", "auto"] : []));
  // The type audio/ogg does not say whether the sound in it is Opus.
  const isAlready =
    media.mimeType === target.mimeType && (extension !== "opus" || /\.opus$/i.test(media.name));
  return isAlready ? media : convert(media, target, context);
}

/** The frame at a time. Without one, ffmpeg picks a typical frame of the first seconds, since the very first is often black. */
export function stillOf(video: Media, context: Context, from?: number): Promise<Media> {
  const typical = from === undefined ? ["-vf", "framestep=10,thumbnail=10"] : [];
  const options = ["-map", "0:V:0", ...typical, "-frames:v", "1"];
  return convert(video, { extension: "png", mimeType: "image/png", options, from }, context);
}
