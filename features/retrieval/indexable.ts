// A collection keeps any file, but indexes only one whose name ends in .txt, .md or .pdf, in lower case.

import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { inField } from "../../runtime/core/outcome.js";
import { textOf } from "../documents/read.js";

export const PDF = "application/pdf";

/** An entry's name is a file name on LocalAI's disk, so with what we add it must stay under 255 bytes. */
const LONGEST_NAME_BYTES = 220;
/** An entry's name cannot hold a folder, so this look-alike stands for the slash. */
const WIDE_SLASH = "／";
/** These would not come through the upload as they are, or could be taken for a folder. */
const UNSAFE = /["\\／\p{Cc}]/gu;

export interface Indexable {
  /** What to upload: a PDF as it is, since LocalAI reads those itself, and anything else as its text. */
  file: Media;
  digest: string;
  /** The path that it was read from, unless it came inline or from a URL. */
  source: string | undefined;
}

/** Reads a file argument, and gives it the form and the name in which LocalAI will index it. */
export async function readIndexable(
  reference: string,
  chosenName: string | undefined,
  context: Context,
): Promise<Indexable> {
  const given = await context.readFile("file", reference, "any");
  const isPdf = given.mimeType === PDF;
  const bytes = isPdf ? await given.bytes() : Buffer.from(await inField("file", textOf(given, context)));
  const digest = Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
  const name = entryName(chosenName || defaultName(given, reference, digest), isPdf);
  return { file: Media.of(name, isPdf ? PDF : "text/plain", bytes), digest, source: given.path };
}

/** Different paths always get different names, or one file of a folder would replace another. */
export function entryName(path: string, isPdf: boolean): string {
  const plain = path.replaceAll(UNSAFE, "_");
  const flat = plain.replaceAll("/", WIDE_SLASH);
  const isWhole = plain === path && Buffer.byteLength(flat) <= LONGEST_NAME_BYTES;
  // A name that had to be altered is told apart by a hash of what it was.
  const hash = createHash("sha256").update(path).digest("hex").slice(0, 12);
  const name = isWhole ? flat : `${hash}-${[...flat].slice(-LONGEST_NAME_BYTES / 4).join("")}`;
  const isIndexed = (isPdf ? /\.pdf$/ : /\.(txt|md)$/).test(name) && !/\.as\.(txt|pdf)$/.test(name);
  // Not plain ".txt", since a.csv and a.csv.txt may both exist.
  return isIndexed ? name : `${name}.as.${isPdf ? "pdf" : "txt"}`;
}

function defaultName({ name, path }: Media, reference: string, digest: string): string {
  // All inline data is called "upload". Naming it by its content keeps one text from replacing another.
  if (!path && name.startsWith("upload.") && !reference.includes(name)) {
    return name.replace(".", `-${digest.slice(0, 12)}.`);
  }
  // A file that had no extension was given one when it was read.
  return path ? basename(path) : name.replace(/\.bin$/, "");
}
