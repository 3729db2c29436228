import { generateImage } from "../../generated/operations/generate_image.js";
import { hook } from "../../runtime/core/feature.js";
import { Failure } from "../../runtime/core/outcome.js";

/** Rewrites a negative prompt and a size that LocalAI would accept without complaint and then ignore. */
export const normalizeImageRequest = hook(generateImage, async (input, next) => {
  const { prompt, negative_prompt: negative, size, ...rest } = input.request;
  const request = {
    ...rest,
    prompt: Array.isArray(prompt)
      ? prompt.map((one) => withNegative(one, negative))
      : withNegative(prompt, negative),
    size: size && pictureSize(size),
  };
  return next({ ...input, request });
});

/** LocalAI takes the text after the first `|` as the negative prompt, and drops any after a second. */
function withNegative(prompt: string, negative: string | undefined): string {
  // A prompt with several bars is not using that convention: they only separate the things wanted.
  const parts = prompt.split("|");
  const [wanted, ...unwanted] = parts.length > 2 ? [parts.join(",")] : parts;
  if (negative) unwanted.push(negative.replaceAll("|", ", "));
  return unwanted.length > 0 ? `${wanted}|${unwanted.join(", ")}` : `${wanted}`;
}

/** LocalAI makes any size that it cannot read 512x512. */
function pictureSize(size: string): string {
  const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
  if (!width) throw new Failure("size: use WIDTHxHEIGHT, such as 768x512. Nothing was sent.");
  return `${width}x${height}`;
}
