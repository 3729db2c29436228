import { generateImage } from "../../generated/operations/generate_image.js";
import { hook } from "../../runtime/core/feature.js";
import type { Outcome, SavedFile } from "../../runtime/core/outcome.js";
import { oneEach, RANDOM_SEED, sendInTurn } from "./repeat.js";

/** With a seed, LocalAI would paint the same picture `n` times. */
export const paintEachPicture = hook(generateImage, async (input, next, context) => {
  const { n = 1, seed = RANDOM_SEED, prompt } = input.request;
  if (n === 1 || seed === RANDOM_SEED) return next(input);
  const requests = [prompt].flat().flatMap((one) => oneEach({ ...input.request, prompt: one }));
  const { last, all } = await sendInTurn(requests, (request) => next({ ...input, request }), context);
  const [first, ...others] = all.flatMap(savedFileOf);
  return { ...last, ...first, ...(others.length > 0 && { more_files: others }) };
});

function savedFileOf({ size_bytes = 0, mime_type = "", saved_path, uri = "" }: Outcome): SavedFile[] {
  return saved_path ? [{ size_bytes, mime_type, saved_path, uri }] : [];
}
