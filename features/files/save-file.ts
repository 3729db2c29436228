// Moves or copies the files of an outcome to where `save_as` says, in its format.

import { rm } from "node:fs/promises";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { type Done, Failure, type SavedFile } from "../../runtime/core/outcome.js";
import { heldBytes } from "../../runtime/files/held.js";
import { identify, kindOf } from "../../runtime/files/media-type.js";
import { OUTPUT_URI } from "../../runtime/files/outputs.js";
import { convertPicture } from "../pictures/convert.js";
import { convertRecording, stillOf } from "../speech/convert.js";
import { type Destination, destinationAt, writeTo } from "./destination.js";
import { extensionOf, type Format } from "./formats.js";

/** With `movesAll`, further files follow the first. Otherwise they stay in the output folder. */
export async function saveFiles(
  outcome: Done,
  destination: Destination,
  format: Format,
  movesAll: boolean,
  context: Context,
): Promise<Done> {
  // A depth map has no file of its own. Its picture comes beside the numbers, and is the one to save.
  const [main = {}, ...others] = [
    outcome.mime_type ? [outcome as SavedFile] : [],
    outcome.more_files ?? [],
  ].flat();
  const saved = await saveFile(main, destination, format, context);
  const more = movesAll
    ? await Promise.all(others.map((file, at) => saveBeside(file, at, destination, format, context)))
    : others;
  return { ...outcome, ...saved, more_files: more.length > 0 ? more : undefined };
}

async function saveFile(
  file: Partial<SavedFile>,
  destination: Destination,
  format: Format,
  context: Context,
): Promise<SavedFile> {
  const media = await converted(mediaOf(file), format, context);
  const { size } = await writeTo(destination, media.chunks(), context);
  // Only what this call made is moved. A file of the user's is copied.
  if (file.saved_path && file.uri?.startsWith(OUTPUT_URI)) await rm(file.saved_path, { force: true });
  const { path } = destination;
  return {
    ...file,
    // What was true of a video may not be so of its sound.
    ...(kindOf(media.mimeType) !== kindOf(file.mime_type ?? "") && { width: undefined, height: undefined }),
    size_bytes: size,
    mime_type: media.mimeType,
    saved_path: path,
    uri: kindOf(media.mimeType) && pathToFileURL(path).href,
    not_saved: undefined,
    url: undefined,
    held: undefined,
  };
}

function mediaOf({
  saved_path: path,
  held,
  mime_type: mimeType,
  size_bytes: size = 0,
}: Partial<SavedFile>): Media {
  const source = path ?? heldBytes(held);
  if (!source || !mimeType) throw new Failure("It holds no file to save in that format.");
  return new Media(basename(path ?? "output"), mimeType, size, source);
}

async function converted(media: Media, { family, extension }: Format, context: Context): Promise<Media> {
  const own = await identify(media.path ?? (await media.bytes()), media.mimeType);
  if (own.extension === extension.replace("jpeg", "jpg")) return media;
  const kind = kindOf(media.mimeType);
  if (!kind && extensionOf(media.name) === extension) return media;
  if (kind === "image" && family === "image") return convertPicture(media, extension);
  if (kind === "video" && family === "image") return convertPicture(await stillOf(media, context), extension);
  if (family === "audio" ? kind === "audio" || kind === "video" : kind === "video" && family === "video")
    return convertRecording(media, extension, context);
  throw new Failure(`${media.mimeType} cannot become .${extension}.`);
}

/** A further file, such as a second picture, gets a name like the first's. If that is taken, it stays where it is. */
async function saveBeside(
  file: SavedFile,
  index: number,
  { path }: Destination,
  format: Format,
  context: Context,
): Promise<SavedFile> {
  const label = file.name?.replaceAll(/\W+/g, "-") ?? index + 2;
  const beside = `${path.slice(0, -extname(path).length)}-${label}${extname(path)}`;
  const destination = await destinationAt(beside, context).catch(() => undefined);
  if (!destination || destination.existing) return file;
  return saveFile(file, destination, format, context).catch(() => file);
}
