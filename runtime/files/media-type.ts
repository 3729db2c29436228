// The libraries here are slow to load and most calls hold no file, so each is imported on first use.

import type { MadeKind } from "../core/kinds.js";
import { readSlice } from "./outputs.js";

export const UNKNOWN_TYPE = "application/octet-stream";

/** The usual extensions, where the registry's first is one that players do not know. */
const EXTENSIONS: Record<string, string> = { "audio/mpeg": "mp3", "audio/ogg": "ogg", "audio/pcm": "pcm" };

/** Containers whose signature is the same with and without a picture, and what each is without one. */
const SOUND_ONLY: Record<string, MediaType | undefined> = {
  "video/webm": { mimeType: "audio/webm", extension: "webm" },
  "video/matroska": { mimeType: "audio/matroska", extension: "mka" },
  "video/mp4": { mimeType: "audio/mp4", extension: "m4a" },
  "video/quicktime": { mimeType: "audio/mp4", extension: "m4a" },
  "video/3gpp": { mimeType: "audio/mp4", extension: "m4a" },
};

const HEAD_BYTES = 4096;
const UTF16_MARK = /^(\xff\xfe|\xfe\xff)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the bytes that no text holds
const NOT_IN_TEXT = /[\x00-\x06\x0e-\x19\x1c-\x1f]/;

export interface MediaType {
  mimeType: string;
  extension: string;
}

/** What a file holds: by its content, or else by the first of these MIME types that is specific. */
export async function identify(
  bytesOrPath: Buffer | string,
  ...labels: (string | undefined)[]
): Promise<MediaType> {
  const claims = labels.flatMap((label) => essence(label) ?? []).filter((label) => label !== UNKNOWN_TYPE);
  // Raw samples have no signature, so their first bytes prove nothing.
  if (claims[0] === "audio/pcm") return withExtension("audio/pcm");
  // Text can start like any signature: a table that starts with "BMI" is no bitmap.
  if (await isText(bytesOrPath)) {
    const suitsText = (claim: string): boolean => /svg|^model\//.test(claim) || !kindOf(claim);
    return withExtension(
      claims.find((claim) => suitsText(claim) && claim !== "application/pdf") ?? "text/plain",
    );
  }

  const { fileTypeFromBuffer, fileTypeFromFile } = await import("file-type");
  const found = await (typeof bytesOrPath === "string"
    ? fileTypeFromFile(bytesOrPath)
    : fileTypeFromBuffer(bytesOrPath));
  if (!found) return withExtension(claims[0] ?? UNKNOWN_TYPE);
  const mimeType = essence(found.mime) ?? UNKNOWN_TYPE;
  const asSound = SOUND_ONLY[mimeType];
  const tracks = asSound && (await (await import("./tracks.js")).tracksOf(bytesOrPath));
  return asSound && tracks?.hasSound && !tracks.width ? asSound : { mimeType, extension: found.ext };
}

export async function typeOfName(name: string): Promise<string> {
  const { default: mime } = await import("mime");
  return mime.getType(name) ?? UNKNOWN_TYPE;
}

/** Undefined for text, documents and whatever else is no media. */
export function kindOf(mimeType: string): MadeKind | undefined {
  const [family] = mimeType.split("/");
  if (family === "model") return "mesh";
  return family === "image" || family === "audio" || family === "video" ? family : undefined;
}

/** Text in any encoding. A PDF can begin with pages of plain text too. */
async function isText(bytesOrPath: Buffer | string): Promise<boolean> {
  const [bytes] =
    typeof bytesOrPath === "string" ? await readSlice(bytesOrPath, 0, HEAD_BYTES) : [bytesOrPath];
  const head = bytes.toString("latin1", 0, HEAD_BYTES);
  return UTF16_MARK.test(head) || !(head.startsWith("%PDF-") || NOT_IN_TEXT.test(head));
}

async function withExtension(mimeType: string): Promise<MediaType> {
  const { default: mime } = await import("mime");
  return { mimeType, extension: EXTENSIONS[mimeType] ?? mime.getExtension(mimeType) ?? "bin" };
}

/** Anything but a well-formed type is dropped, since the result is written into headers and URIs. */
function essence(label: string | undefined): string | undefined {
  return /^[\w.+-]+\/[\w.+-]+(?=$|[;\s])/.exec(label ?? "")?.[0].toLowerCase();
}
