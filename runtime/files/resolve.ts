import { type JsonObject, parseJson, replaceAt } from "../core/json.js";
import { InlineFile, type Media } from "../core/media.js";
import type { FileRule } from "../core/operation.js";
import { Failure, inField } from "../core/outcome.js";
import { vectorsIn } from "../core/vectors.js";
import type { FileReader } from "./reader.js";

/** The arguments with each file in the form that its endpoint takes. Numbers given directly are left alone. */
export async function resolveFiles(
  rules: Record<string, FileRule>,
  given: JsonObject,
  reader: FileReader,
): Promise<JsonObject> {
  let input = given;
  for (const [field, [kind, form]] of Object.entries(rules)) {
    const resolve = async (value: unknown): Promise<unknown> => {
      if (Array.isArray(value) && typeof value[0] === "string") return Promise.all(value.map(resolve));
      if (typeof value !== "string") return value;
      return inField(field, convert(await reader.read(field, value, kind), form));
    };
    input = await replaceAt(input, field, resolve);
  }
  return input;
}

async function convert(media: Media, form: FileRule[1]): Promise<unknown> {
  if (form === "upload") return media;
  if (form === "data-uri") return InlineFile.dataUri(media);
  if (form === "base64") return new InlineFile(media);

  const vectors = vectorsIn(parseJson(new TextDecoder().decode(await media.bytes())));
  if (vectors.length === 0)
    throw new Failure("the file holds no vector", { next: "Give the saved_path of an embedding." });
  if (form === "vectors") return vectors;
  if (vectors.length > 1) throw new Failure(`the file holds ${vectors.length} vectors, and one is needed`);
  return vectors[0];
}
