import type { JpegOptions, Sharp } from "sharp";
import { decode, type Picture, type Size } from "./pictures.js";

export interface Copy extends Size {
  bytes: Buffer;
  format: "png" | "jpeg";
}

export interface CopyLimits {
  /** The most that the copy may have of the picture's width and height, from 0 to 1. */
  scale: number;
  bytes: number;
  keepTransparency?: boolean;
  /** Rather pass `bytes` than go below `scale`. */
  keepScale?: boolean;
}

/** Below this a picture shows too little to be worth shrinking further. */
const SHORTEST_LONG_SIDE = 256;
const LOSSY_FORMAT = /^(jpeg|webp|heif)$/;

/** An upright PNG or JPEG with as much of the picture as the limits allow, or else the smallest that was tried. */
export async function copyWithin(picture: Picture, limits: CopyLimits): Promise<Copy> {
  const { keepTransparency, keepScale } = limits;
  const encode = (scale: number, quality?: number): Promise<Copy> =>
    decode(picture, async (pixels) => {
      const size = scaled(picture, scale);
      pixels.resize({ ...size, fit: "fill" }).flatten(!keepTransparency && { background: "white" });
      // Halving the colour resolution, as photos do, would smear the coloured text of a screenshot.
      const chromaSubsampling = picture.header.format === "jpeg" ? "4:2:0" : "4:4:4";
      const encoded = quality ? asJpeg(pixels, { quality, chromaSubsampling }) : pixels.png();
      return { ...size, format: quality ? "jpeg" : "png", bytes: await encoded.toBuffer() };
    });

  // From best to worst, where undefined stands for PNG.
  const lossless = LOSSY_FORMAT.test(picture.header.format) ? [] : [undefined];
  const qualities = keepTransparency ? [undefined] : [...lossless, ...(keepScale ? [97] : []), 90, 75];
  let { scale } = limits;
  for (let [quality, ...worse] = qualities; ; ) {
    const copy = await encode(scale, quality);
    if (copy.bytes.length <= limits.bytes) return copy;
    if (worse.length > 0) quality = worse.shift();
    else if (keepScale || Math.max(copy.width, copy.height) <= SHORTEST_LONG_SIDE) return copy;
    else scale *= 0.9 * Math.sqrt(limits.bytes / copy.bytes.length);
  }
}

/** With transparency on white. Optimised coding would save a few bytes, and hold six for each pixel. */
export function asJpeg(pixels: Sharp, options: JpegOptions): Sharp {
  return pixels.flatten({ background: "white" }).jpeg({ ...options, optimiseCoding: false });
}

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
