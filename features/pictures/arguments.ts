// Fits the picture arguments of an operation, which its `files` name, so that together they fit one request.

import type { Context, Hook } from "../../runtime/core/feature.js";
import { type JsonObject, replaceAt, valuesAt } from "../../runtime/core/json.js";
import type { Media } from "../../runtime/core/media.js";
import type { ModelJob, Operation } from "../../runtime/core/operation.js";
import { inField } from "../../runtime/core/outcome.js";
import { BYTES_PER_BASE64_CHARACTER, type Fitted, fitToNeed, type Need, REQUEST_BYTES } from "./fit.js";

/** 2048 pixels square. Models that paint, detect or measure work at half that side or less. */
const USUAL: Need = { megapixels: 4.2 };
const NEEDS: Partial<Record<ModelJob, Need>> = {
  // Each face is cut from the full picture, and those of a group photo are small.
  face_recognition: { megapixels: 13 },
  image: { ...USUAL, keepTransparency: true },
  // Transparency tells the object from its backdrop.
  "3d": { ...USUAL, keepTransparency: true },
};
/** A request whose other files leave less room than this is too large whatever becomes of its pictures. */
const LEAST_PICTURE_BYTES = 200_000;

interface File {
  field: string;
  reference: string;
  media: Media;
}

export function fittingPictures(operation: Operation, need?: Need): Hook {
  return {
    operationName: operation.name,
    wrap: async (given, next, context) =>
      next((await withFittedPictures(operation, given, context, need)).input),
  };
}

/** The arguments with fitted pictures in place of the given ones, and each of those by its given reference. */
export async function withFittedPictures<Input extends JsonObject>(
  { files: rules = {}, runs }: Pick<Operation, "files" | "runs">,
  given: Input,
  context: Context,
  need: Need = (runs?.job && NEEDS[runs.job]) ?? USUAL,
): Promise<{ input: Input; fitted: (reference: string) => Fitted }> {
  const pictures: File[] = [];
  const others: File[] = [];
  for (const [field, [kind]] of Object.entries(rules)) {
    for (const reference of valuesAt(given, field).map(String)) {
      const media = await context.readFile(field, reference, kind);
      // Inpainting hands the image route a JSON file where a picture would be.
      const isPicture = kind === "image" && media.mimeType !== "application/json";
      (isPicture ? pictures : others).push({ field, reference, media });
    }
  }

  const isUpload = Object.values(rules).every(([, form]) => form === "upload");
  let room = REQUEST_BYTES * (isUpload ? 1 : BYTES_PER_BASE64_CHARACTER);
  const results = new Map<string, Fitted>();
  for (const { reference, media } of others) {
    results.set(reference, { media });
    room -= media.size;
  }
  // Smallest first, so that what one leaves of its share goes to the larger ones.
  pictures.sort((one, other) => one.media.size - other.media.size);
  for (const [done, { field, reference, media }] of pictures.entries()) {
    context.signal.throwIfAborted();
    const share = Math.max(room / (pictures.length - done), LEAST_PICTURE_BYTES);
    const result = results.get(reference) ?? (await inField(field, fitToNeed(media, need, share)));
    results.set(reference, result);
    room -= result.media.size;
  }

  const fitted = (reference: string): Fitted => results.get(reference) as Fitted;
  const refer = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(refer) : context.referTo(fitted(String(value)).media);
  let input = given;
  for (const field of Object.keys(rules))
    input = await replaceAt(input, field, async (value) => refer(value));
  return { input, fitted };
}
