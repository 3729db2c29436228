import { generateImage } from "../../generated/operations/generate_image.js";
import { inpaintImage, type Request } from "../../generated/operations/inpaint_image.js";
import { type Context, hook } from "../../runtime/core/feature.js";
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
  if (!faultyInstances.has(context.settings)) {
    const outcome = await next(input);
    if (outcome.ok !== false || !outcome.unserved_file) return outcome;
    faultyInstances.add(context.settings);
  }
  return repaint(input, context);
});

async function repaint(input: Request, context: Context): Promise<Outcome> {
  const base64Of = async (field: "image" | "mask"): Promise<string> => {
    const picture = await context.readFile(field, input[field], "image");
    return (await picture.bytes()).toString("base64");
  };
  const [image, mask] = await Promise.all([base64Of("image"), base64Of("mask")]);
  // Backends expect both pictures in one JSON file, and again as reference images.
  const source = Buffer.from(JSON.stringify({ image, mask_image: mask })).toString("base64");
  return context.run(generateImage, {
    request: {
      model: input.model,
      // The image route would take what follows a bar as the negative prompt.
      prompt: input.prompt.replaceAll("|", ","),
      size: SIZE,
      step: input.steps ?? STEPS,
      file: `base64:${source}`,
      ref_images: [`base64:${image}`, `base64:${mask}`],
    },
  });
}
