import { setImmediate } from "node:timers/promises";
import { estimateDepth } from "../../generated/operations/estimate_depth.js";
import { hook } from "../../runtime/core/feature.js";
import { withNotes } from "../../runtime/core/outcome.js";
import { type Size, withSharp } from "../../runtime/files/pictures.js";
import { withFittedPictures } from "./arguments.js";
import { type Stretch, stretch } from "./coordinates.js";

const SAMPLES = 4096;
/** This share of the depths at each end is drawn as pure white or black, so that a few outliers flatten nothing. */
const OUTLIERS = 0.01;
const VALUES_AT_A_TIME = 2 ** 18;

/** Adds a picture of the depth map, and gives the lens matrix in the pixels of the user's original. */
export const showDepth = hook(estimateDepth, async (given, next, context) => {
  const { input, fitted } = await withFittedPictures(estimateDepth, given, context);
  // Only the lens matrix tells the two kinds of map apart, so it is asked for whenever the map is.
  const addsPose = input.request.include_depth && !input.request.include_pose;
  const outcome = await next(
    addsPose ? { ...input, request: { ...input.request, include_pose: true } } : input,
  );
  if (!outcome.ok || !outcome.data?.width || !outcome.data.height) return outcome;

  // The model works at a size of its own, which both the map and the matrix have.
  const { width, height, depth, intrinsics, is_metric: isMetric } = outcome.data;
  const map = { width, height };
  const { original, sent = map } = fitted(given.request.image);
  const data = {
    ...outcome.data,
    intrinsics: intrinsics && stretched(intrinsics, stretch(map, original)),
    ...(addsPose && { intrinsics: undefined, extrinsics: undefined }),
    image_size: original,
  };
  if (depth?.length !== width * height) return { ...outcome, data };

  // Depth Anything V2 knows no lens, and its relative models give nearness in place of distance.
  const isNearness = !isMetric && intrinsics?.[0] === 0;
  const [least, most] = rangeOf(depth);
  const [near, far] = isNearness ? [most, least] : [least, most];
  const file = await context.saveFile([await paint(depth, near, far, map, sent)], "image/png");
  const shown = (value: number): string => `${Number(value.toPrecision(3))}${isMetric ? " m" : ""}`;
  return withNotes(
    // `saved_path` is left for the numbers.
    { ...outcome, more_files: [file], data },
    `White is near (${shown(near)}), black is far (${shown(far)}).`,
  );
});

/** The first row of the 3x3 matrix is in pixels across, and the second in pixels down. */
function stretched(matrix: number[], { across, down }: Stretch): number[] {
  return matrix.map((value, at) => Number((value * (at < 3 ? across : at < 6 ? down : 1)).toPrecision(7)));
}

function rangeOf(depth: number[]): [least: number, most: number] {
  // Steps of the golden ratio spread evenly, where a fixed step could fall on one column again and again.
  const sample = Float64Array.from(
    { length: SAMPLES },
    (_, at) => depth[Math.floor(((at * 0.618_033_988_75) % 1) * depth.length)] ?? 0,
  ).sort();
  const skipped = Math.floor(SAMPLES * OUTLIERS);
  return [sample[skipped] ?? 0, sample[SAMPLES - 1 - skipped] ?? 0];
}

async function paint(depth: number[], near: number, far: number, map: Size, size: Size): Promise<Buffer> {
  const greys = new Uint8ClampedArray(depth.length);
  for (let at = 0; at < depth.length; at++) {
    if (at % VALUES_AT_A_TIME === 0) await setImmediate();
    greys[at] = (255 * (far - (depth[at] ?? far))) / (far - near || 1);
  }
  return withSharp((sharp) =>
    sharp(greys, { raw: { ...map, channels: 1 } })
      .resize({ ...size, fit: "fill" })
      .toColourspace("b-w")
      .png()
      .toBuffer(),
  );
}
