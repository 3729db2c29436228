import { type JsonObject, parseJson, slotsAt } from "../core/json.js";
import type { Media } from "../core/media.js";
import type { FileRule } from "../core/operation.js";
import { Failure, messageOf } from "../core/outcome.js";
import { vectorsIn } from "../core/vectors.js";
import { InlineFile } from "../localai/body.js";
import { UNKNOWN_TYPE } from "./media-type.js";
import type { FileReader } from "./reader.js";

const TYPES_OF_KIND: Record<FileRule[0], RegExp> = {
  image: /^image\//,
  // LocalAI takes the sound out of a video with ffmpeg.
  audio: /^(audio|video)\/|^application\/ogg$/,
  video: /^video\/|^image\/gif$/,
  mesh: /^model\//,
  any: /^/,
};

/** Replaces each file argument, in place, with the form that its endpoint takes. */
export async function resolveFiles(
  rules: Record<string, FileRule>,
  input: JsonObject,
  reader: FileReader,
): Promise<void> {
  for (const [path, rule] of Object.entries(rules)) {
    const resolve = async (value: unknown): Promise<unknown> =>
      typeof value === "string" ? resolveFile(path, value, rule, reader) : value;
    for (const { holder, key } of slotsAt(input, path)) {
      const value = holder[key];
      if (!Array.isArray(value)) holder[key] = await resolve(value);
      else if (typeof value[0] === "string") holder[key] = await Promise.all(value.map(resolve));
    }
  }
}

export function resolveFile(
  place: string,
  reference: string,
  [kind, form]: FileRule,
  reader: FileReader,
): Promise<unknown> {
  return naming(place, async (): Promise<unknown> => {
    const media = await reader.read(reference);
    if (media.mimeType !== UNKNOWN_TYPE && !TYPES_OF_KIND[kind].test(media.mimeType)) {
      throw new Failure(`this takes ${kind} files, not ${media.mimeType}`);
    }
    return convert(media, form);
  });
}

/** Puts the argument's name in front of whatever goes wrong with its file. */
export async function naming<Value>(place: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(`${place}: ${messageOf(error).replace(/\.$/, "")}. Nothing was sent.`);
  }
}

export function asDataUri(media: Media): InlineFile {
  return new InlineFile(media, `data:${media.mimeType};base64,`);
}

async function convert(media: Media, form: FileRule[1]): Promise<unknown> {
  if (form === "upload") return media;
  if (form === "data-uri") return asDataUri(media);
  if (form === "base64") return new InlineFile(media, "");
  if (form === "samples") return (await import("./samples.js")).speechSamples(await media.bytes());

  const vectors = vectorsIn(parseJson(new TextDecoder().decode(await media.bytes())));
  if (vectors.length === 0) throw new Failure("the file holds no vector. Give the saved result of embed");
  if (form === "vectors") return vectors;
  if (vectors.length > 1) throw new Failure(`the file holds ${vectors.length} vectors, and one is needed`);
  return vectors[0];
}
