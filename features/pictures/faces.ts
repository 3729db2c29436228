import { analyzeFace } from "../../generated/operations/analyze_face.js";
import { verifyFaces } from "../../generated/operations/verify_faces.js";
import type { SchemaFacialArea } from "../../generated/types.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { withFittedPictures } from "./arguments.js";
import { inOriginal } from "./coordinates.js";
import type { Fitted } from "./fit.js";

/** Fits the photos, and gives the place of each face in the user's original. */
export const placeFaces: Hook[] = [
  hook(analyzeFace, async (given, next, context) => {
    const { input, fitted } = await withFittedPictures(analyzeFace, given, context);
    const outcome = await next(input);
    for (const face of outcome.data?.faces ?? []) place(face.region, fitted(given.request.img));
    return outcome;
  }),
  hook(verifyFaces, async (given, next, context) => {
    const { input, fitted } = await withFittedPictures(verifyFaces, given, context);
    const outcome = await next(input);
    place(outcome.data?.img1_area, fitted(given.request.img1));
    place(outcome.data?.img2_area, fitted(given.request.img2));
    return outcome;
  }),
];

function place(area: SchemaFacialArea | null | undefined, photo: Fitted): void {
  if (!area) return;
  const { x, y, width, height } = inOriginal({ ...area, width: area.w, height: area.h }, photo);
  Object.assign(area, { x, y, w: width, h: height });
}
