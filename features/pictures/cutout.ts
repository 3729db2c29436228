// LocalAI inpaints on a small square canvas. So it is given only the surroundings of the mask, and
// paste-back.ts lays what it paints over the full picture.

import type { Region, Sharp } from "sharp";
import { scaled } from "../../runtime/files/picture-copy.js";
import { decode, type Picture, type Size, withSharp } from "../../runtime/files/pictures.js";
import { asGreyPng, type Mask } from "./masks.js";

export const CANVAS_SIDE = 512;
/** The crop's side as a multiple of the mask's, so that the model sees what it has to match. */
const CONTEXT = 2;

export interface Cutout {
  crop: Region;
  /** The part of the canvas that the crop takes. The rest is padding, so that nothing is distorted. */
  used: Size;
  /** PNGs of the canvas's size. */
  image: Buffer;
  mask: Buffer;
}

export async function cutOut(picture: Picture, { png, bounds }: Mask): Promise<Cutout> {
  const crop = cropAround(bounds, picture);
  const used = scaled(crop, CANVAS_SIDE / Math.max(crop.width, crop.height));
  const padding = { right: CANVAS_SIDE - used.width, bottom: CANVAS_SIDE - used.height };
  const onCanvas = (pixels: Sharp, kernel: "linear" | "lanczos3"): Sharp =>
    pixels
      .extract(crop)
      .resize({ ...used, fit: "fill", kernel })
      .extend({ ...padding, extendWith: "copy" });
  const image = await decode(
    picture,
    (pixels) => onCanvas(pixels, "lanczos3").flatten({ background: "white" }).png().toBuffer(),
    { ignoreIcc: keepsProfile(picture) },
  );
  // Any trace of white counts, so that a thin line survives the shrinking.
  const mask = await withSharp((sharp) => asGreyPng(onCanvas(sharp(png), "linear").threshold(1)));
  return { crop, used, image, mask };
}

/** A square around the bounds, as far as the picture has room for one. */
function cropAround(bounds: Region, picture: Size): Region {
  const side = Math.max(CANVAS_SIDE, CONTEXT * Math.max(bounds.width, bounds.height));
  const [width, height] = [Math.min(side, picture.width), Math.min(side, picture.height)];
  const centred = (start: number, length: number, outer: number, whole: number): number =>
    Math.max(0, Math.min(whole - outer, start - Math.floor((outer - length) / 2)));
  return {
    left: centred(bounds.left, bounds.width, width, picture.width),
    top: centred(bounds.top, bounds.height, height, picture.height),
    width,
    height,
  };
}

/** Converting a phone's wide colours to sRGB would change every pixel, so its values and profile are kept. */
export function keepsProfile({ header }: Picture): boolean {
  return header.space === "srgb";
}
