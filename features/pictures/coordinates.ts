// A model sees a fitted copy, while the caller knows only the original. These carry places between the two.

import type { Size } from "../../runtime/files/pictures.js";
import type { Fitted } from "./fit.js";

/** What to multiply by, across and down, to get from the pixels of one picture to those of another. */
export interface Stretch {
  across: number;
  down: number;
}

export function stretch(from: Size | undefined, to: Size | undefined): Stretch {
  return from && to
    ? { across: to.width / from.width, down: to.height / from.height }
    : { across: 1, down: 1 };
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** A box that a model found, in whole pixels of the original. */
export function inOriginal(
  { x = 0, y = 0, width = 0, height = 0 }: Partial<Box>,
  { sent, original }: Fitted,
): Box {
  const { across, down } = stretch(sent, original);
  return {
    x: Math.round(x * across),
    y: Math.round(y * down),
    width: Math.round(width * across),
    height: Math.round(height * down),
  };
}
