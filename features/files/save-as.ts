import { rm } from "node:fs/promises";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Context, Tool } from "../../runtime/core/feature.js";
import type { JsonObject } from "../../runtime/core/json.js";
import { Media } from "../../runtime/core/media.js";
import {
  clip,
  type Done,
  Failure,
  inField,
  messageOf,
  type Outcome,
  type SavedFile,
} from "../../runtime/core/outcome.js";
import type { Saves, UserFileArguments } from "../../runtime/core/user-files.js";
import { plainPath } from "../../runtime/files/file-root.js";
import { heldBytes } from "../../runtime/files/held.js";
import { identify, kindOf, typeOfName } from "../../runtime/files/media-type.js";
import { type Content, OUTPUT_URI } from "../../runtime/files/outputs.js";
import { convertPicture } from "../pictures/convert.js";
import { convertRecording, requireFfmpeg, stillOf } from "../speech/convert.js";
import { subtitles } from "../speech/subtitles.js";
import { requireConsentToReplace } from "./consent.js";
import { type Destination, destinationAt, writeTo } from "./destination.js";
import { extensionOf, type Format, formatOf } from "./formats.js";
import { itemsOf, linesOf, rewrittenCsv, rowsInJson, tableOf, wordsOf } from "./tables.js";

const PREVIEW_CHARACTERS = 300;
const CALLS_A_TOOL = /"tool_calls":\[\{|"type":"(tool_use|function_call)"/;
/** What LocalAI makes, so that saving it takes no ffmpeg. */
const AS_MADE: Record<string, string | undefined> = { audio: "wav", video: "mp4" };

export interface Saving {
  /** Arguments without which the answer would lack what the format holds. */
  needs?: JsonObject;
  save(outcome: Done): Promise<Outcome>;
}

/** Checks all that can be checked before LocalAI is asked. */
export async function prepareToSave(
  tool: Tool,
  input: JsonObject & UserFileArguments,
  context: Context,
): Promise<Saving> {
  const { save_as: path = "" } = input;
  const { saves = {} } = tool.userFiles ?? {};
  if (path.includes("{name}"))
    throw new Failure("save_as: {name} needs each, which fills it. Nothing was sent.");
  const format = await checkFormat(path, saves, context);
  const destination = await inField("save_as", destinationAt(path, context));
  await requireConsentToReplace([destination], tool, input, context);

  const save = async (outcome: Done): Promise<Outcome> => {
    const isCopy = extensionOf(outcome.saved_path ?? "") === format.extension;
    if (!isCopy && ["subtitles", "text", "table"].includes(format.family))
      return saveText(outcome, destination, format, saves, context);
    // A depth map's picture comes beside its numbers, and now takes their place as the main file.
    const [beside, ...rest] = outcome.more_files ?? [];
    if (!outcome.mime_type && beside)
      return {
        ...outcome,
        ...(await saveFile(beside, destination, format, context)),
        more_files: rest.length > 0 ? rest : undefined,
      };
    const saved = { ...outcome, ...(await saveFile(outcome, destination, format, context)) };
    if (isCopy && outcome.text) saved.text = clip(outcome.text, PREVIEW_CHARACTERS);
    if (!tool.makes || !outcome.more_files) return saved;
    const others = outcome.more_files.map((file, at) => saveBeside(file, at, destination, format, context));
    return { ...saved, more_files: await Promise.all(others) };
  };
  return {
    needs: format.family === "text" ? undefined : saves.timedWith,
    save: (outcome) => save(outcome).catch((error: unknown) => notSaved(outcome, path, error, tool)),
  };
}

/** A generation is done by now, so the failure keeps all of it. */
function notSaved(outcome: Done, path: string, error: unknown, { effect }: Tool): Outcome {
  const failure = { ok: false, error: `Nothing was saved as ${path}. ${messageOf(error)}` } as const;
  if (effect !== "generate") return failure;
  const next = outcome.saved_path
    ? "Do not generate it again: show_file with save_as copies it from saved_path."
    : "The answer is in this result.";
  return { ...outcome, ...failure, next };
}

export async function checkFormat(path: string, saves: Saves, context: Context): Promise<Format> {
  const format = await inField(
    "save_as",
    Promise.resolve(plainPath(path)).then((plain) => formatOf(plain, saves)),
  );
  const asMade = AS_MADE[saves.media ?? ""];
  if (asMade && format.family !== "table" && format.extension !== asMade) await requireFfmpeg(context);
  return format;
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

async function saveText(
  outcome: Done,
  destination: Destination,
  format: Format,
  saves: Saves,
  context: Context,
): Promise<Outcome> {
  const words = wordsOf(outcome, saves);
  const { size } = await writeTo(destination, contentOf(outcome, words, format, saves), context);
  const { ok, status_code, model, seed, note, mime_type, saved_path, uri, size_bytes = 0 } = outcome;
  // Media that came with the text, such as the picture of a detection, stays in the output folder.
  const media = saves.media !== "any" && mime_type ? [{ saved_path, uri, mime_type, size_bytes }] : [];
  const others = [...media, ...(outcome.more_files ?? [])];
  return {
    ...{ ok, status_code, model, seed, note },
    saved_path: destination.path,
    mime_type: await typeOfName(destination.path),
    size_bytes: size,
    text: clip(words || JSON.stringify(itemsOf(outcome, saves).slice(0, 3)), PREVIEW_CHARACTERS),
    ...(others.length > 0 && { more_files: others }),
    // A file of text has no place for these.
    ...(CALLS_A_TOOL.test(JSON.stringify(outcome.data ?? "")) && { data: outcome.data }),
  };
}

function contentOf(outcome: Done, words: string, { family, extension }: Format, saves: Saves): Content {
  if (family === "table" && (saves.rowsAt || !saves.wordsAt))
    return tableOf(() => itemsOf(outcome, saves), extension);
  if (!words.trim()) throw new Failure("It holds no text.");
  if (family === "text") return words.endsWith("\n") ? words : `${words}\n`;
  if (extension === "csv") return rewrittenCsv(words);
  if (extension === "jsonl") return tableOf(() => rowsInJson(words), extension);
  const lines = linesOf(outcome, saves);
  if (lines.length === 0) throw new Failure("It has no timings, which subtitles need.");
  return subtitles(lines, extension === "srt" ? "srt" : "vtt");
}
