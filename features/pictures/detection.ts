import { detectObjects } from "../../generated/operations/detect_objects.js";
import type { SchemaDetection } from "../../generated/types.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { decode, openPicture, type Size } from "../../runtime/files/pictures.js";
import { configOf } from "../models/installed.js";
import { withFittedPictures } from "./arguments.js";
import { drawBoxes } from "./boxes.js";
import { inOriginal, stretch } from "./coordinates.js";

/** The Python RF-DETR backend gives the centre of a box, where the others and LocalAI's manual give its corner. */
const GIVES_CENTRES = /(^|-)rfdetr(-development)?$/;

/** Gives detections in the pixels of the user's original, their masks as files, and a picture of them all. */
export const showDetections = hook(detectObjects, async (given, next, context) => {
  const { input, fitted } = await withFittedPictures(detectObjects, given, context);
  const picture = fitted(given.request.image);
  const { original, sent } = picture;
  const { across, down } = stretch(original, sent);
  const { points, boxes, model = "" } = input.request;
  const request = {
    ...input.request,
    points: points && multiplied(points, [across, down, 1]),
    boxes: boxes && multiplied(boxes, [across, down]),
  };
  const outcome = await next({ ...input, request });
  if (!outcome.ok || !outcome.data?.detections?.length) return outcome;

  const givesCentres = GIVES_CENTRES.test((await configOf(model, context))?.backend ?? "");
  const found = outcome.data.detections.map((one) => (givesCentres ? fromCentre(one) : one));
  const detections: SchemaDetection[] = [];
  for (const one of found) {
    context.signal.throwIfAborted();
    detections.push({
      ...one,
      ...inOriginal(one, picture),
      confidence: one.confidence && Number(one.confidence.toFixed(3)),
      mask: one.mask && (await saveMask(one.mask, original, context)),
    });
  }
  const drawn = sent && (await context.saveFile([await drawBoxes(picture.media, found)], "image/jpeg"));
  return { ...outcome, ...drawn, data: { ...outcome.data, detections, image_size: original } };
});

/** A flat list of groups, each multiplied by these factors. */
function multiplied(values: number[], factors: number[]): number[] {
  return values.map((value, at) => value * (factors[at % factors.length] ?? 1));
}

function fromCentre(detection: SchemaDetection): SchemaDetection {
  const { x = 0, y = 0, width = 0, height = 0 } = detection;
  return { ...detection, x: x - width / 2, y: y - height / 2 };
}

/** Gives the URI of the mask at the original's size. If it cannot be saved, it stays base64 and is not lost. */
async function saveMask(base64: string, original: Size | undefined, context: Context): Promise<string> {
  const save = async (): Promise<string | undefined> => {
    const mask = await decode(await openPicture(Buffer.from(base64, "base64")), (pixels) =>
      pixels
        .resize({ ...original, fit: "fill", kernel: "linear" })
        .threshold()
        .toColourspace("b-w")
        .png()
        .toBuffer(),
    );
    return (await context.saveFile([mask], "image/png")).uri;
  };
  return (await save().catch(() => undefined)) ?? base64;
}
