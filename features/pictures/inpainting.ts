import type { JsonObject } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import type { Operation } from "../../runtime/core/operation.js";
import type { Outcome } from "../../runtime/core/outcome.js";
import type { Call } from "../../runtime/core/tool.js";
import { InlineFile } from "../../runtime/localai/body.js";

/** What LocalAI's inpainting handler gives its backend. */
const SIZE = "512x512";
const STEPS = 25;
const withTheFault = new WeakSet<Call["settings"]>();

/**
 * LocalAI v4.9.0 saves an inpainted picture outside the folder that it serves, so the URL it answers with
 * is dead. Its image route can make the very same backend call, and takes over once we have seen that.
 */
export async function inpaint(
  operation: Operation,
  input: JsonObject,
  run: (route: Operation, fields: JsonObject) => Promise<Outcome>,
  { settings, catalog }: Call,
): Promise<Outcome> {
  if (!withTheFault.has(settings)) {
    const outcome = await run(operation, input);
    if (!outcome.unserved_file) return outcome;
    withTheFault.add(settings);
  }
  const [image, mask] = [input.image as Media, input.mask as Media];
  const base64 = async (media: Media): Promise<string> => (await media.bytes()).toString("base64");
  const source = JSON.stringify({ image: await base64(image), mask_image: await base64(mask) });
  const request = {
    model: input.model,
    prompt: String(input.prompt).replaceAll("|", ","),
    size: SIZE,
    step: input.steps ?? STEPS,
    file: Buffer.from(source).toString("base64"),
    ref_images: [new InlineFile(image, ""), new InlineFile(mask, "")],
  };
  return run(catalog.operation(operation.repaintWith ?? ""), { request });
}
