import { readFile } from "node:fs/promises";
import { copyWithin } from "./picture-copy.js";
import { inspect, openPicture } from "./pictures.js";

/** What model providers accept in an image block. Anything else can fail the whole conversation. */
const BLOCK_FORMAT = /^(png|jpeg|gif|webp)$/;
const LONGEST_SIDE = 2000;
/** With less room than this, a picture that is too large is left out, since a copy would show little. */
const LEAST_ROOM_FOR_COPY = 100_000;

export interface Inline {
  bytes: Buffer;
  mimeType: string;
  /** How it differs from the file, if it does. */
  copy?: string;
}

/**
 * A picture as a model can be shown it: the file itself if that fits `room`, or else an upright copy that
 * leaves room for the rest of the `waiting` pictures. Throws if it cannot be read.
 */
export async function previewOf(
  source: string | Buffer,
  { size, room, waiting }: { size: number; room: number; waiting: number },
): Promise<Inline | undefined> {
  if (size > room && room < LEAST_ROOM_FOR_COPY) return undefined;
  const picture = await openPicture(source);
  const { format } = picture.header;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  if (BLOCK_FORMAT.test(format) && picture.isUpright && scale === 1 && size <= room) {
    await inspect(picture);
    return {
      bytes: typeof source === "string" ? await readFile(source) : source,
      mimeType: `image/${format}`,
    };
  }
  const share = Math.min(room, Math.max(room / waiting, LEAST_ROOM_FOR_COPY));
  const { bytes, width, height, format: copyFormat } = await copyWithin(picture, { scale, bytes: share });
  const copy = width < picture.width ? `a smaller copy (${width}x${height})` : "a copy";
  return { bytes, mimeType: `image/${copyFormat}`, copy };
}
