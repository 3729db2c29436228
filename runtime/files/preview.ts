import { decode as decodeJpeg, encode as encodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";

/** Vision models see no more than this, and as a JPEG it is a fraction of any inline limit. */
const LONGEST_SIDE = 1024;
const JPEG_QUALITY = 75;
/** Decoding takes four bytes a pixel, and holds up other calls while it runs. */
const MOST_MEGAPIXELS = 17;

interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A small JPEG of a PNG or JPEG that is too large to send as it is. Throws if it cannot be read. */
export function previewOf(bytes: Buffer, mimeType: string): Buffer {
  if (mimeType === "image/png" && bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MOST_MEGAPIXELS * 1e6) {
    throw new Error("the picture is too large to preview");
  }
  const pixels =
    mimeType === "image/png"
      ? PNG.sync.read(bytes)
      : decodeJpeg(bytes, { maxResolutionInMP: MOST_MEGAPIXELS });
  return encodeJpeg(shrink(pixels), JPEG_QUALITY).data;
}

/** Averages squares of pixels, over a white ground since JPEG has no transparency. */
function shrink({ width, height, data }: Pixels): Pixels {
  const step = Math.ceil(Math.max(width, height) / LONGEST_SIDE);
  const small = { width: Math.floor(width / step), height: Math.floor(height / step) };
  const sums = new Float32Array(small.width * small.height * 4);
  for (let y = 0; y < small.height * step; y++) {
    for (let x = 0; x < small.width * step; x++) {
      const from = (y * width + x) * 4;
      const to = (Math.floor(y / step) * small.width + Math.floor(x / step)) * 4;
      const opacity = (data[from + 3] ?? 0) / 255;
      for (let channel = 0; channel < 3; channel++) {
        const value = (data[from + channel] ?? 0) * opacity + 255 * (1 - opacity);
        sums[to + channel] = (sums[to + channel] ?? 0) + value / step ** 2;
      }
    }
  }
  return { ...small, data: new Uint8Array(new Uint8ClampedArray(sums).buffer) };
}
