// A collection keeps any file, but indexes only one whose name ends in .txt, .md or .pdf, in lower case.

import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";

/** Reads a file argument, and names it so that LocalAI will index it. Refuses what is neither PDF nor text. */
export async function readIndexable(
  reference: string,
  chosenName: string | undefined,
  context: Context,
): Promise<Media> {
  const file = await context.readFile("file", reference, "any");
  const bytes = await file.bytes();
  const isPdf = file.mimeType === "application/pdf";
  if (!isPdf && (!isUtf8(bytes) || bytes.includes(0))) {
    throw new Failure(
      `file: ${file.name} is neither a PDF nor UTF-8 text, so a search would never find it. Nothing was sent.`,
      { next: "Ask the user for it as a PDF or as UTF-8 text." },
    );
  }
  // These characters would not come through the upload as they are, and the entry would not be found again.
  const name = (chosenName || defaultName(file, reference, bytes)).replaceAll(/["/\\\p{Cc}]/gu, "_");
  return new Media(withIndexedExtension(name, isPdf), file.mimeType, bytes.length, bytes);
}

function defaultName({ name }: Media, reference: string, bytes: Buffer): string {
  // All inline data is called "upload". Naming it by its content keeps one text from replacing another.
  if (name.startsWith("upload.") && !reference.includes(name)) {
    return name.replace(".", `-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.`);
  }
  // A file that had no extension was given this one when it was read.
  return name.replace(/\.bin$/, "");
}

function withIndexedExtension(name: string, isPdf: boolean): string {
  const indexed = isPdf ? /\.pdf$/i : /\.(txt|md)$/i;
  if (indexed.test(name)) return name.replace(indexed, (extension) => extension.toLowerCase());
  return `${name}.${isPdf ? "pdf" : "txt"}`;
}
