import { parse } from "node:path";
import type { Sharp } from "sharp";
import { own } from "../../runtime/core/json.js";
import { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";
import { asJpeg } from "../../runtime/files/picture-copy.js";
import { decode } from "../../runtime/files/pictures.js";
import { openMedia } from "./fit.js";

interface Format {
  mimeType: string;
  encode(pixels: Sharp): Sharp;
  /** For an encoder that holds the whole picture in memory several times over. */
  mostMegapixels?: number;
  animates?: true;
}

const JPEG: Format = { mimeType: "image/jpeg", encode: (pixels) => asJpeg(pixels, { quality: 92 }) };
const FORMATS: Record<string, Format> = {
  png: { mimeType: "image/png", encode: (pixels) => pixels.png({ adaptiveFiltering: true }) },
  jpg: JPEG,
  jpeg: JPEG,
  webp: {
    mimeType: "image/webp",
    encode: (pixels) => pixels.webp({ quality: 90 }),
    mostMegapixels: 17,
    animates: true,
  },
  gif: {
    mimeType: "image/gif",
    encode: (pixels) => pixels.gif({ effort: 4 }),
    mostMegapixels: 17,
    animates: true,
  },
  avif: {
    mimeType: "image/avif",
    encode: (pixels) => pixels.avif({ quality: 65, effort: 1, chromaSubsampling: "4:2:0" }),
    mostMegapixels: 13,
  },
  // By default sharp would put lossy JPEG inside, and drop transparency.
  tiff: { mimeType: "image/tiff", encode: (pixels) => pixels.tiff({ compression: "lzw" }) },
};

/** The picture in the format of this extension, upright and at full size. If it is that already, it is unchanged. */
export async function convertPicture(media: Media, extension: string): Promise<Media> {
  const format = own(FORMATS, extension.toLowerCase());
  if (!format)
    throw new Failure(`a picture can be saved as ${Object.keys(FORMATS).join(", ")}, not ${extension}`);
  const { mimeType, encode, mostMegapixels = Infinity, animates } = format;
  const picture = await openMedia(media);
  if (media.mimeType === mimeType && picture.isUpright) return media;

  const { width, height, header } = picture;
  if (width * height > mostMegapixels * 1e6) {
    throw new Failure(
      `the picture is ${width}x${height}, and the limit for ${extension} is ${mostMegapixels} megapixels`,
      {
        next: "Save it as png or jpg.",
      },
    );
  }
  const animated = Boolean(animates && header.delay);
  const bytes = await decode(picture, (pixels) => encode(pixels).toBuffer(), { animated });
  return Media.of(`${parse(media.name).name}.${extension}`, mimeType, bytes);
}
