// Turns a mask file, however it was drawn, into one form: white where to repaint.

import type { Region, Sharp } from "sharp";
import { Failure } from "../../runtime/core/outcome.js";
import {
  decode,
  type Picture,
  type SharpModule,
  type Size,
  withSharp,
} from "../../runtime/files/pictures.js";

export interface Mask {
  /** A PNG of the picture's size, with only black and white in it. */
  png: Buffer;
  /** The smallest box around the white. */
  bounds: Region;
  /** How a mask with transparency was read. */
  note?: string;
}

const SAMPLE_SIDE = 256;
/** Of 255. Editors often draw a mask half transparent, so that the picture shows through. */
const FAINTEST_STROKE = 32;

/** A mask of another size is stretched over the picture, since it was drawn on a copy. */
export async function maskOfFile(file: Picture, { width, height }: Size): Promise<Mask> {
  const marked = (await hasEmptyPixels(file)) ? await markedPartOf(file) : "white";
  const shades = await decode(file, (pixels) =>
    marked === "white"
      ? asGreyPng(pixels.flatten({ background: "black" }))
      : asGreyPng(pixels.extractChannel("alpha")),
  );
  return withSharp(async (sharp) => {
    const png = await asGreyPng(
      sharp(shades)
        .resize(width, height, { fit: "fill", kernel: "linear" })
        .threshold(marked === "opaque" ? FAINTEST_STROKE : 128)
        .negate(marked === "transparent"),
    );
    const note = marked === "white" ? undefined : `The mask's ${marked} part was repainted.`;
    return { png, bounds: await boundsOf(png, width, sharp), note };
  });
}

async function hasEmptyPixels(file: Picture): Promise<boolean> {
  if (!file.header.hasAlpha) return false;
  return (await decode(file, (pixels) => pixels.extractChannel("alpha").raw().toBuffer())).includes(0);
}

/**
 * People mark an area in three ways: white on black, strokes of one colour on an empty layer, or a hole
 * erased from the picture or from a filled layer.
 */
async function markedPartOf(file: Picture): Promise<"white" | "opaque" | "transparent"> {
  const rgba = await decode(file, (pixels) =>
    pixels
      .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: "fill", kernel: "nearest" })
      .toColourspace("srgb")
      .raw()
      .toBuffer(),
  );
  // Counted in coarse colours, of two bits a channel.
  const counts = new Array<number>(64).fill(0);
  for (let at = 0; at < rgba.length; at += 4) {
    const pixel = rgba.readUInt32BE(at);
    const colour = ((pixel >>> 26) & 0b110000) | ((pixel >>> 20) & 0b1100) | ((pixel >>> 14) & 0b11);
    if ((pixel & 0xff) >= FAINTEST_STROKE) counts[colour] = (counts[colour] ?? 0) + 1;
  }
  const opaque = counts.reduce((sum, count) => sum + count);
  const [black = 0, white = 0] = [counts[0], counts[63]];
  const isMostOfIt = (count: number): boolean => count >= 0.95 * opaque;
  if (black > 0 && white > 0 && isMostOfIt(black + white)) return "white";
  return opaque < SAMPLE_SIDE ** 2 / 2 && isMostOfIt(Math.max(...counts)) ? "opaque" : "transparent";
}

async function boundsOf(png: Buffer, width: number, sharp: SharpModule): Promise<Region> {
  const pixels = await sharp(png).toColourspace("b-w").raw().toBuffer();
  const first = pixels.indexOf(255);
  if (first < 0)
    throw new Failure("it marks nothing", { next: "Paint it white where to repaint, or give region." });
  const top = Math.floor(first / width);
  const bottom = Math.floor(pixels.lastIndexOf(255) / width);
  let [left, right] = [width, 0];
  for (let y = top; y <= bottom; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    if (!row.includes(255)) continue;
    left = Math.min(left, row.indexOf(255));
    right = Math.max(right, row.lastIndexOf(255));
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export function asGreyPng(pixels: Sharp): Promise<Buffer> {
  return pixels.toColourspace("b-w").png().toBuffer();
}
