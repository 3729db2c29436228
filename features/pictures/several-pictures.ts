import { generateImage } from "../../generated/operations/generate_image.js";
import { hook } from "../../runtime/core/feature.js";
import type { Outcome, SavedFile } from "../../runtime/core/outcome.js";
import { oneEach, sendInTurn } from "../repeat.js";

/** LocalAI would paint all `n` pictures from the one seed. */
export const paintEachPicture = hook(generateImage, async (input, next, context) => {
  const { n = 1, prompt } = input.request;
  if (n === 1) return next(input);
  const requests = [prompt].flat().flatMap((one) => oneEach({ ...input.request, prompt: one }));
  const { last, all } = await sendInTurn(requests, (request) => next({ ...input, request }), context);
  const [first, ...others] = all.flatMap((outcome, at) =>
    savedFileOf({ ...outcome, seed: requests[at]?.seed }),
  );
  return { ...last, ...first, ...(others.length > 0 && { more_files: others }) };
});

function savedFileOf({
  size_bytes = 0,
  mime_type,
  width,
  height,
  seed,
  saved_path,
  uri,
  not_saved,
  url,
  held,
}: Outcome): SavedFile[] {
  return mime_type
    ? [{ size_bytes, mime_type, width, height, seed, saved_path, uri, not_saved, url, held }]
    : [];
}
