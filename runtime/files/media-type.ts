// Both libraries here are slow to load and most calls hold no file, so each is imported on first use.

export const UNKNOWN_TYPE = "application/octet-stream";

/** The usual extensions, where the registry's first is one that players do not know. */
const EXTENSIONS: Record<string, string> = { "audio/mpeg": "mp3", "audio/ogg": "ogg", "audio/pcm": "pcm" };

/** Types with no signature, whose first bytes prove nothing: a table that starts with "BMI" is no bitmap. */
const NO_SIGNATURE = /^text\/|^application\/json$|^audio\/pcm$/;

export interface MediaType {
  mimeType: string;
  extension: string;
}

/** What a file holds: by its content, or else by the first of these MIME types that is specific. */
export async function identify(
  bytesOrPath: Buffer | string,
  ...labels: (string | undefined)[]
): Promise<MediaType> {
  const { fileTypeFromBuffer, fileTypeFromFile } = await import("file-type");
  const found = await (typeof bytesOrPath === "string"
    ? fileTypeFromFile(bytesOrPath)
    : fileTypeFromBuffer(bytesOrPath));
  const claims = labels.flatMap((label) => essence(label) ?? []).filter((label) => label !== UNKNOWN_TYPE);
  const labelsWin = claims.length > 0 && claims.every((claim) => NO_SIGNATURE.test(claim));
  // By content, an SVG is detected only as XML, so there the label is better.
  if (found && found.ext !== "xml" && !labelsWin) {
    return { mimeType: essence(found.mime) ?? UNKNOWN_TYPE, extension: found.ext };
  }
  const { default: mime } = await import("mime");
  const [mimeType = UNKNOWN_TYPE] = claims;
  return { mimeType, extension: EXTENSIONS[mimeType] ?? mime.getExtension(mimeType) ?? "bin" };
}

export async function typeOfName(name: string): Promise<string> {
  const { default: mime } = await import("mime");
  return mime.getType(name) ?? UNKNOWN_TYPE;
}

/** Anything but a well-formed type is dropped, since the result is written into headers and URIs. */
function essence(label: string | undefined): string | undefined {
  return /^[\w.+-]+\/[\w.+-]+(?=$|[;\s])/.exec(label ?? "")?.[0].toLowerCase();
}
