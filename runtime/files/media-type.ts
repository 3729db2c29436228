import { fileTypeFromBuffer, fileTypeFromFile } from "file-type";
import mime from "mime";

export const UNKNOWN_TYPE = "application/octet-stream";

/** The usual extensions, where the registry's first is one that players do not know. */
const EXTENSIONS: Record<string, string> = { "audio/mpeg": "mp3", "audio/ogg": "ogg", "audio/pcm": "pcm" };

export interface MediaType {
  mimeType: string;
  extension: string;
}

/** What a file holds, by its content, or else by the first label that says something. */
export async function identify(
  bytesOrPath: Buffer | string,
  ...labels: (string | undefined)[]
): Promise<MediaType> {
  const found = await (typeof bytesOrPath === "string"
    ? fileTypeFromFile(bytesOrPath)
    : fileTypeFromBuffer(bytesOrPath));
  // SVG shows only as XML, and samples without a header can look like anything.
  if (found && found.ext !== "xml" && !labels.includes("audio/pcm")) {
    return { mimeType: essence(found.mime) ?? UNKNOWN_TYPE, extension: found.ext };
  }
  const mimeType = labels.map(essence).find((label) => label && label !== UNKNOWN_TYPE) ?? UNKNOWN_TYPE;
  return { mimeType, extension: EXTENSIONS[mimeType] ?? mime.getExtension(mimeType) ?? "bin" };
}

export function typeOfName(name: string): string {
  return mime.getType(name) ?? UNKNOWN_TYPE;
}

/** Anything but a well-formed type is dropped, since the result is written into headers and URIs. */
function essence(label: string | undefined): string | undefined {
  return /^[\w.+-]+\/[\w.+-]+(?=$|[;\s])/.exec(label ?? "")?.[0].toLowerCase();
}
