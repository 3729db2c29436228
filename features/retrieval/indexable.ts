// A collection keeps any file, but indexes only one whose name ends in .txt, .md or .pdf, in lower case.

import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Request } from "../../generated/operations/upload_to_collection.js";
import type { Context } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { inField } from "../../runtime/core/outcome.js";
import { textOf } from "../documents/read.js";
import { entryRecord, sourceRecord } from "./records.js";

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
export async function readIndexable(input: Request, context: Context): Promise<Indexable> {
  const given = await context.readFile("file", input.file, "any");
  const isPdf = given.mimeType === PDF;
  const bytes = isPdf ? await given.bytes() : Buffer.from(await inField("file", textOf(given, context)));
  const digest = Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
  const source = given.isLasting ? given.path : undefined;
  const earlier = source && !input.entry_name ? await earlierName(input.name, source, context) : undefined;
  const name =
    earlier ??
    entryName(input.entry_name || input.default_name || defaultName(given, input.file, digest), isPdf);
  if (source && !earlier && !input.entry_name)
    await sourceRecord(input.name, source, context).write({ name });
  return { file: Media.of(name, isPdf ? PDF : "text/plain", bytes), digest, source };
}

/** The name of the entry that was made from this file, unless another file has taken it since. */
async function earlierName(
  collection: string,
  source: string,
  context: Context,
): Promise<string | undefined> {
  const { name } = (await sourceRecord(collection, source, context).read()) ?? {};
  return name && (await entryRecord(collection, name, context).read())?.source === source ? name : undefined;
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

function defaultName({ name, path, isLasting }: Media, reference: string, digest: string): string {
  // All inline data is called "upload". Naming it by its content keeps one text from replacing another.
  if (!isLasting && name.startsWith("upload.") && !reference.includes(name)) {
    return name.replace(".", `-${digest.slice(0, 12)}.`);
  }
  // A file that had no extension was given one when it was read.
  return isLasting && path ? basename(path) : name.replace(/\.bin$/, "");
}
