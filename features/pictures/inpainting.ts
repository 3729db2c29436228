import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { generateImage } from "../../generated/operations/generate_image.js";
import { inpaintImage, type Request } from "../../generated/operations/inpaint_image.js";
import { type Context, hook, type Next } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import { Failure, inField, messageOf, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { heldBytes } from "../../runtime/files/held.js";
import { inspect, openPicture, type Picture } from "../../runtime/files/pictures.js";
import { CANVAS_SIDE, type Cutout, cutOut } from "./cutout.js";
import { openMedia } from "./fit.js";
import { type Mask, maskOfFile } from "./masks.js";
import { pasteBack } from "./paste-back.js";
import { maskOfRegion } from "./region.js";

/** What LocalAI's inpainting handler gives its backend. */
const STEPS = 25;

/** The settings of each LocalAI that has shown the fault, so that only one generation is wasted on it. */
const faultyInstances = new WeakSet<Context["settings"]>();

/** Gives the picture back at its own size, and changed only inside the mask or region. */
export const inpaintInPlace = hook(inpaintImage, async (input, next, context) => {
  const picture = await readPicture("image", input.image, context);
  const mask = await readMask(input, picture, context);
  const cutout = await cutOut(picture, mask);
  const {
    saved_path: path,
    held,
    uri: _,
    url: __,
    not_saved: ___,
    ...outcome
  } = await paint(input, cutout, next, context);
  try {
    const source = path ?? heldBytes(held);
    if (!outcome.ok) return outcome;
    if (!source) throw new Failure("LocalAI's painting could not be kept. Check LOCALAI_MCP_OUTPUT_DIR.");
    const painted = await openPicture(source).catch((error: unknown) => {
      throw new Failure(`LocalAI's painting cannot be used: ${messageOf(error)}.`);
    });
    const result = await pasteBack({ picture, mask, cutout, painted }, context);
    const file = await context.saveFile(createReadStream(result), "image/png");
    return withNotes({ ...outcome, ...file }, mask.note);
  } finally {
    if (path) await rm(path, { force: true });
  }
});

/** Decoded to its end, so that damage shows before a generation is spent on it. */
async function readPicture(field: string, reference: string, context: Context): Promise<Picture> {
  const picture = await inField(field, openMedia(await context.readFile(field, reference, "image")));
  await inField(field, inspect(picture));
  return picture;
}

async function readMask({ mask, region }: Request, picture: Picture, context: Context): Promise<Mask> {
  if (region && !mask) return maskOfRegion(region, picture);
  if (mask && !region) return inField("mask", maskOfFile(await readPicture("mask", mask, context), picture));
  throw new Failure("inpaint_image needs either mask or region, and not both. Nothing was sent.");
}

/**
 * LocalAI v4.9.0 saves an inpainted picture outside the folder that it serves, so the URL in its answer is
 * dead. Its image route can make the same backend call, and takes over once we have seen that happen.
 */
async function paint(
  input: Request,
  cutout: Cutout,
  next: Next<Request>,
  context: Context,
): Promise<Outcome> {
  const image = Media.of("image.png", "image/png", cutout.image);
  const mask = Media.of("mask.png", "image/png", cutout.mask);
  if (!faultyInstances.has(context.settings)) {
    const outcome = await next({ ...input, image: context.referTo(image), mask: context.referTo(mask) });
    if (outcome.ok !== false || !outcome.unserved_file) return outcome;
    faultyInstances.add(context.settings);
  }
  return paintOnImageRoute(input, image, mask, context);
}

async function paintOnImageRoute(
  input: Request,
  image: Media,
  mask: Media,
  context: Context,
): Promise<Outcome> {
  // Backends expect both pictures in one JSON file, and again as reference images.
  const base64 = async (picture: Media): Promise<string> => (await picture.bytes()).toString("base64");
  const both = Buffer.from(JSON.stringify({ image: await base64(image), mask_image: await base64(mask) }));
  return context.run(generateImage, {
    confirm: input.confirm,
    request: {
      model: input.model,
      // The image route would take what follows a bar as the negative prompt.
      prompt: input.prompt.replaceAll("|", ","),
      size: `${CANVAS_SIDE}x${CANVAS_SIDE}`,
      step: input.steps ?? STEPS,
      file: context.referTo(Media.of("inpainting.json", "application/json", both)),
      ref_images: [image, mask].map(context.referTo),
    },
  });
}
