import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";

const SAVE_AS_UTF8 = "Ask the user to save it as UTF-8.";

/** Files that people take for documents: their MIME types, what they are, and what to save them as. */
const UNREADABLE: [types: RegExp, what: string, instead: string][] = [
  [/spreadsheet|ms-excel|numbers$/, "a spreadsheet", "CSV"],
  [/presentation|powerpoint|keynote$/, "a slide deck", "PDF"],
  [/x-cfb$|msword$/, "an old Office file (.doc, .xls, .ppt) or one with a password", "DOCX, CSV or PDF"],
  [/opendocument|rtf$|epub|pages$/, "in a document format that is not read", "DOCX or PDF"],
];

/** Decodes UTF-8 a chunk at a time, so that a long file does not hold up other calls. */
export async function decodeText(media: Media, signal: AbortSignal): Promise<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const pieces: string[] = [];
  let left = media.size;
  let afterReturn = false;
  for await (const chunk of media.chunks()) {
    // RTF is valid UTF-8, but its words are lost among control codes.
    if (chunk.includes(0) || media.mimeType === "application/rtf") throw notText(media, chunk);
    left -= chunk.length;
    let piece: string;
    try {
      piece = decoder.decode(chunk, { stream: left > 0 });
    } catch {
      throw notText(media, chunk);
    }
    // A CRLF may lie across two chunks.
    pieces.push((afterReturn ? piece.replace(/^\n/, "") : piece).replaceAll(/\r\n?/g, "\n"));
    afterReturn = piece.endsWith("\r");
    await letOthersRun();
    signal.throwIfAborted();
  }
  return pieces.join("");
}

function notText({ name, mimeType }: Media, bytes: Buffer): Failure {
  const wide = wideEncodingOf(bytes);
  if (wide) return new Failure(`${name} is ${wide} text, not UTF-8`, { next: SAVE_AS_UTF8 });
  const [, what, instead] = UNREADABLE.find(([types]) => types.test(mimeType)) ?? [];
  if (what) return new Failure(`${name} is ${what}`, { next: `Ask the user to save it as ${instead}.` });
  if (bytes.includes(0) || /^(image|audio|video)\//.test(mimeType)) {
    const kind = mimeType.startsWith("text/") ? "binary data" : mimeType;
    return new Failure(`${name} is ${kind}, not a PDF, DOCX, HTML or UTF-8 text`);
  }
  return new Failure(`${name} is not UTF-8, but in an older encoding such as Windows-1252`, {
    next: SAVE_AS_UTF8,
  });
}

/** Without a byte-order mark, UTF-16 shows in its zero bytes: one beside each space, digit or Latin letter. */
function wideEncodingOf(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 1024);
  if (/^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(start)) return "UTF-32";
  if (/^(\xff\xfe|\xfe\xff)/.test(start)) return "UTF-16";
  return /\0[ -~]\0|[\r\n]\0|\0[\r\n]/.test(start) && !start.includes("\0\0\0") ? "UTF-16" : undefined;
}
