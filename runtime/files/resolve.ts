import { type JsonObject, replaceAt } from "../core/json.js";
import { JsonReader } from "../core/json-reader.js";
import { JsonFile, jsonPieces, leastLength } from "../core/json-writer.js";
import { InlineFile, Media } from "../core/media.js";
import type { FileRule } from "../core/operation.js";
import { Failure, inField } from "../core/outcome.js";
import { vectorsIn } from "../core/vectors.js";
import type { FileReader, Sources } from "./reader.js";
import { TempFile } from "./temp-file.js";

const MOST_HELD_CHARACTERS = 32 * 1024;

type Caller = Pick<Sources, "holdings" | "signal">;

/** The arguments with each file in the form that its endpoint takes. Numbers given directly are left alone. */
export async function resolveFiles(
  rules: Record<string, FileRule>,
  given: JsonObject,
  reader: FileReader,
  call: Caller,
): Promise<JsonObject> {
  let input = given;
  for (const [field, [kind, form]] of Object.entries(rules)) {
    const resolve = async (value: unknown): Promise<unknown> => {
      if (Array.isArray(value) && typeof value[0] === "string") return Promise.all(value.map(resolve));
      if (typeof value !== "string") return value;
      return inField(field, convert(await reader.read(field, value, kind), form, call));
    };
    input = await replaceAt(input, field, resolve);
  }
  return input;
}

async function convert(media: Media, form: FileRule[1], { holdings, signal }: Caller): Promise<unknown> {
  if (form === "upload") return media;
  if (form === "data-uri") return InlineFile.dataUri(media);
  if (form === "base64") return new InlineFile(media);

  const json = new JsonReader();
  await holdings.readInTurn(textOf(media), (piece) => json.add(piece), signal);
  const vectors = vectorsIn(json.end());
  if (vectors.length === 0)
    throw new Failure("the file holds no vector", { next: "Give the saved_path of an embedding." });
  if (form === "vectors") return onDiskIfLong(vectors, holdings);
  if (vectors.length > 1) throw new Failure(`the file holds ${vectors.length} vectors, and one is needed`);
  return vectors[0];
}

async function* textOf(media: Media): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of media.chunks()) yield decoder.decode(chunk, { stream: true });
}

/** Many vectors would otherwise stay in memory, as numbers and as text, for as long as LocalAI takes. */
async function onDiskIfLong(vectors: number[][], holdings: Caller["holdings"]): Promise<unknown> {
  if (leastLength(vectors, MOST_HELD_CHARACTERS) <= MOST_HELD_CHARACTERS) return vectors;
  const file = holdings.own(new TempFile());
  for (const piece of jsonPieces(vectors)) await file.append(piece);
  return new JsonFile(new Media("vectors.json", "application/json", file.size, file.path));
}
