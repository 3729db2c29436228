import { Failure } from "../../runtime/core/outcome.js";
import { type Size, withSharp } from "../../runtime/files/pictures.js";
import type { Box } from "./coordinates.js";
import { asGreyPng, type Mask } from "./masks.js";

/** Thirds that are written as 0.67 and 0.34 still mean the edge. */
const ROUNDING = 0.02;

/** The mask of a box that is given in fractions of the picture. */
export async function maskOfRegion(region: Box, { width, height }: Size): Promise<Mask> {
  checkRegion(region, { width, height });
  const span = (start: number, length: number, whole: number): [number, number] => {
    const first = Math.min(whole - 1, Math.round(start * whole));
    return [first, Math.min(whole, Math.max(first + 1, Math.round((start + length) * whole)))];
  };
  const [left, right] = span(region.x, region.width, width);
  const [top, bottom] = span(region.y, region.height, height);
  const bounds = { left, top, width: right - left, height: bottom - top };
  const png = await withSharp((sharp) =>
    asGreyPng(
      sharp({
        create: { width: bounds.width, height: bounds.height, channels: 3, background: "white" },
      }).extend({ left, top, right: width - right, bottom: height - bottom, background: "black" }),
    ),
  );
  return { png, bounds };
}

function checkRegion({ x, y, width, height }: Box, picture: Size): void {
  const refusal = (cause: string, next: string): Failure =>
    new Failure(`region: ${cause}. Nothing was sent.`, { next });
  if (Math.max(x, y, width, height) > 1 + ROUNDING) {
    const [across, down] = [picture.width, picture.height];
    const fractions = { x: x / across, y: y / down, width: width / across, height: height / down };
    const mended = JSON.stringify(fractions, (_, value) =>
      typeof value === "number" ? +value.toFixed(4) : value,
    );
    const couldBePixels = x + width <= across && y + height <= down;
    throw refusal(
      `it takes fractions from 0 to 1 of the ${across}x${down} picture, not pixels`,
      couldBePixels ? `If those were pixels, give ${mended}.` : "Divide by the picture's width and height.",
    );
  }
  if (width <= 0 || height <= 0) throw refusal("it is empty", "Give a width and a height above 0.");
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 1 || Math.max(x + width, y + height) > 1 + ROUNDING) {
    throw refusal(
      "it reaches outside the picture",
      "x and y are its top left corner. Keep x + width and y + height within 1.",
    );
  }
}
