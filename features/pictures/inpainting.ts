import { generateImage } from "../../generated/operations/generate_image.js";
import { inpaintImage, type Request } from "../../generated/operations/inpaint_image.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { Media } from "../../runtime/core/media.js";
import type { Outcome } from "../../runtime/core/outcome.js";

/** What LocalAI's inpainting handler gives its backend. */
const SIZE = "512x512";
const STEPS = 25;

/** The settings of each LocalAI that has shown the fault, so that only one generation is wasted on it. */
const faultyInstances = new WeakSet<Context["settings"]>();

/**
 * LocalAI v4.9.0 saves an inpainted picture outside the folder that it serves, so the URL in its answer is
 * dead. Its image route can make the same backend call, and takes over once we have seen that happen.
 */
export const repaintIfUnserved = hook(inpaintImage, async (input, next, context) => {
  // Read here, so that a URL is fetched once even if both routes are tried.
  const image = await context.readFile("image", input.image, "image");
  const mask = await context.readFile("mask", input.mask, "image");
  if (!faultyInstances.has(context.settings)) {
    const outcome = await next({ ...input, image: context.referTo(image), mask: context.referTo(mask) });
    if (outcome.ok !== false || !outcome.unserved_file) return outcome;
    faultyInstances.add(context.settings);
  }
  return repaint(input, image, mask, context);
});

async function repaint(input: Request, image: Media, mask: Media, context: Context): Promise<Outcome> {
  // Backends expect both pictures in one JSON file, and again as reference images.
  const base64 = async (picture: Media): Promise<string> => (await picture.bytes()).toString("base64");
  const both = Buffer.from(JSON.stringify({ image: await base64(image), mask_image: await base64(mask) }));
  return context.run(generateImage, {
    confirm: input.confirm,
    request: {
      model: input.model,
      // The image route would take what follows a bar as the negative prompt.
      prompt: input.prompt.replaceAll("|", ","),
      size: SIZE,
      step: input.steps ?? STEPS,
      file: context.referTo(new Media("inpainting.json", "application/json", both.length, both)),
      ref_images: [image, mask].map(context.referTo),
    },
  });
}
