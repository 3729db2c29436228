import { generateImage } from "../../generated/operations/generate_image.js";
import { hook } from "../../runtime/core/feature.js";
import type { Media } from "../../runtime/core/media.js";
import { Failure } from "../../runtime/core/outcome.js";
import { sizeOfPicture } from "../../runtime/files/pictures.js";

const DEFAULT_SIDE = 512;
/** Diffusion models take only sides that are a multiple of this. */
const SIDE_STEP = 64;

/** Rewrites a negative prompt and a size that LocalAI would accept without complaint and then ignore. */
export const normalizeImageRequest = hook(generateImage, async (input, next, context) => {
  const { prompt, negative_prompt: negative, size, ...rest } = input.request;
  const source = rest.file && !size ? await context.readFile("request.file", rest.file, "image") : undefined;
  const request = {
    ...rest,
    ...(source && { file: context.referTo(source) }),
    prompt: Array.isArray(prompt)
      ? prompt.map((one) => withNegative(one, negative))
      : withNegative(prompt, negative),
    size: size ? pictureSize(size) : source && (await sizeLike(source)),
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

/** As many pixels as LocalAI's default square, but in the shape of the source, which would otherwise be squashed. */
async function sizeLike(source: Media): Promise<string | undefined> {
  const size = await sizeOfPicture(source.path ?? (await source.bytes()));
  if (!size) return undefined;
  const stretch = Math.min(4, Math.max(1 / 4, Math.sqrt(size.width / size.height)));
  const side = (factor: number): number => Math.round((DEFAULT_SIDE * factor) / SIDE_STEP) * SIDE_STEP;
  return `${side(stretch)}x${side(1 / stretch)}`;
}
