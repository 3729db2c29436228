// Backends decode PNG and JPEG, and most ignore both the EXIF rotation and transparency. So a picture is
// sent as the user sees it, and no larger than its model can use.

import { parse } from "node:path";
import { Media } from "../../runtime/core/media.js";
import { copyWithin } from "../../runtime/files/picture-copy.js";
import { inspect, openPicture, type Picture, type Size } from "../../runtime/files/pictures.js";

/** LocalAI takes 15 MB a request by default. The rest is left for the other arguments. */
export const REQUEST_BYTES = 14_500_000;
export const BYTES_PER_BASE64_CHARACTER = 3 / 4;

/** The backends' decoders read these and sharp does not. They carry no rotation, so they go as they are. */
const SENT_UNREAD = /^image\/(bmp|x-tga|x-portable-\w+)$/;

/** What a model needs of a picture. */
export interface Need {
  /** More would be thrown away by the model. Without it, the picture is never shrunk. */
  megapixels?: number;
  /** Otherwise the picture is put on white, since its backend would show what is transparent as black. */
  keepTransparency?: true;
}

export interface Fitted {
  media: Media;
  /** The sizes of the upright original and of `media`. Both are absent for a file that was sent unread. */
  original?: Size;
  sent?: Size;
}

/** Fits a picture for a chat, as one among so many files in a request. */
export async function fitPicture(media: Media, among: number): Promise<Media> {
  // Screenshots are PNGs, and the small text of a 4K screen needs all its pixels.
  const megapixels = media.mimeType === "image/png" ? 9 : 4.2;
  return (await fitToNeed(media, { megapixels }, (REQUEST_BYTES * BYTES_PER_BASE64_CHARACTER) / among)).media;
}

/** The file itself if it is fine as it is, and otherwise a copy. */
export async function fitToNeed(
  media: Media,
  { megapixels, keepTransparency }: Need,
  bytes: number,
): Promise<Fitted> {
  if (SENT_UNREAD.test(media.mimeType)) return { media };
  const picture = await openMedia(media);
  const original = { width: picture.width, height: picture.height };
  const scale = Math.min(1, Math.sqrt(((megapixels ?? Infinity) * 1e6) / (picture.width * picture.height)));
  const mayBeFine = isPlain(picture) && scale === 1 && media.size <= bytes;
  const isTransparent = (mayBeFine || picture.header.hasAlpha) && (await inspect(picture)).isTransparent;
  if (mayBeFine && (keepTransparency || !isTransparent)) return { media, original, sent: original };

  const {
    format,
    bytes: copy,
    ...sent
  } = await copyWithin(picture, {
    scale,
    bytes,
    keepScale: !megapixels,
    // Only a PNG keeps transparency, and one that may not shrink could then never fit.
    keepTransparency: isTransparent && keepTransparency && megapixels !== undefined,
  });
  return { media: Media.of(`${parse(media.name).name}.${format}`, `image/${format}`, copy), original, sent };
}

export async function openMedia(media: Media): Promise<Picture> {
  return openPicture(media.path ?? (await media.bytes()));
}

/** Not CMYK, not 16 bits a channel, and not lying on its side. */
function isPlain({ header, isUpright }: Picture): boolean {
  return /^(png|jpeg)$/.test(header.format) && /^(srgb|b-w)$/.test(header.space) && isUpright;
}
