import type { Sharp } from "sharp";
import type { Context } from "../../runtime/core/feature.js";
import { decode, type Picture, type SharpModule, withSharp } from "../../runtime/files/pictures.js";
import { CANVAS_SIDE, type Cutout, keepsProfile } from "./cutout.js";
import { asGreyPng, type Mask } from "./masks.js";

/** The blur, in pixels of the canvas, over which new paint fades into old. */
const FEATHER = 2;
const GREY_CANVAS = { raw: { width: CANVAS_SIDE, height: CANVAS_SIDE, channels: 1 } } as const;

/** Lays the paint over the picture, inside the mask only. Gives the path of the result, a PNG in scratch. */
export async function pasteBack(
  { picture, mask, cutout, painted }: { picture: Picture; mask: Mask; cutout: Cutout; painted: Picture },
  { scratchPath }: Context,
): Promise<string> {
  const { crop, used } = cutout;
  const offCanvas = (pixels: Sharp): Sharp =>
    pixels.extract({ left: 0, top: 0, ...used }).resize(crop.width, crop.height, { fit: "fill" });
  // Each step can be as large as the picture, so it goes to a file.
  const write = async (pixels: Sharp, compressionLevel = 1): Promise<string> => {
    const path = await scratchPath("png");
    if (keepsProfile(picture)) pixels.keepIccProfile();
    await pixels.png({ compressionLevel, adaptiveFiltering: compressionLevel > 1 }).toFile(path);
    return path;
  };
  const paint = await decode(painted, (pixels) =>
    pixels.resize(CANVAS_SIDE, CANVAS_SIDE, { fit: "fill" }).flatten().png().toBuffer(),
  );
  return withSharp(async (sharp) => {
    const inside = await asGreyPng(sharp(mask.png).extract(crop));
    const faded = offCanvas(sharp(await fadeAtEdges(cutout.mask, sharp), GREY_CANVAS));
    const opacity = await asGreyPng(faded.boolean(inside, "and"));
    const corner = { left: crop.left, top: crop.top };
    const patch = [{ input: await write(offCanvas(sharp(paint)).joinChannel(opacity)), ...corner }];
    if (!picture.header.hasAlpha) return write(picture.pixels().composite(patch).removeAlpha(), 6);

    // Compositing rounds every pixel that is not opaque. So colours and opacity are patched apart.
    const colours = await write(
      sharp(await write(picture.pixels().removeAlpha()))
        .composite(patch)
        .removeAlpha(),
    );
    const oldAlpha = sharp(await asGreyPng(picture.pixels().extractChannel("alpha")));
    const alpha = await asGreyPng(
      oldAlpha.composite([{ input: opacity, blend: "lighten", ...corner }]).removeAlpha(),
    );
    return write(sharp(colours).joinChannel(alpha), 6);
  });
}

/** How much of the paint to take at each pixel of the canvas. A thin line has no room to fade, and takes all. */
async function fadeAtEdges(mask: Buffer, sharp: SharpModule): Promise<Uint8ClampedArray> {
  const blurred = (pixels: Sharp, sigma: number): Promise<Buffer> =>
    pixels.blur({ sigma, minAmplitude: 0.01 }).toColourspace("b-w").raw().toBuffer();
  const soft = await blurred(sharp(mask), FEATHER);
  const deepInside = soft.map((value) => (value >= 250 ? 255 : 0));
  const nearDeep = await blurred(sharp(deepInside, GREY_CANVAS), 2 * FEATHER);
  // The blur is at half strength on the mask's edge, and the fade must have ended by there.
  return new Uint8ClampedArray(soft).map((value, at) => (nearDeep[at] ? 2 * value - 255 : 255));
}
