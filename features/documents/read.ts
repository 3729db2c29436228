// The one way that a document becomes text.

import type { Context } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";
import { type Format, MOST_MIB, tooLarge } from "./formats.js";
import { decodeText } from "./plain-text.js";

const FORMATS_BY_TYPE: Record<string, Format> = {
  "application/pdf": "PDF",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "DOCX",
  "application/xhtml+xml": "HTML",
  "text/html": "HTML",
};

/** The text of a PDF, DOCX, HTML or UTF-8 file, with \n for line ends. Anything else is refused, with the cause. */
export async function textOf(media: Media, context: Context): Promise<string> {
  const format = FORMATS_BY_TYPE[media.mimeType] ?? "text";
  if (media.size > MOST_MIB[format] * 2 ** 20) throw tooLarge(media.name, format);
  const text = await read(media, format, context.signal);
  if (!/\S/.test(text)) throw new Failure(`${media.name} holds no text`);
  return text;
}

async function read(media: Media, format: Format, signal: AbortSignal): Promise<string> {
  if (format === "text") return decodeText(media, signal);
  const { parseInThread } = await import("./thread.js");
  return parseInThread(media, format, signal);
}
