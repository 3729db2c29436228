import { readFileSync } from "node:fs";
import { float, int32, list, string } from "../fields.js";
import { inventBytes } from "../invent.js";
import { tetrahedron } from "../media/glb.js";
import { stillVideo } from "../media/mp4.js";
import { readPicture } from "../media/photo.js";
import { enlarge, gradient } from "../media/png.js";
import { fileMaker, unary } from "../method.js";

/** A depth model works at a size of its own. */
const DEPTH_SIDE = 504;

export const pictures = {
  GenerateImage: fileMaker(
    8,
    { height: int32(1), width: int32(2), seed: int32(5), prompt: string(6) },
    ({ width, height, seed, prompt }) => gradient(width, height, inventBytes(3, [seed, prompt])),
  ),

  UpscaleImage: fileMaker(2, { source: string(1), scale: int32(3) }, ({ source, scale }) =>
    enlarge(readFileSync(source), scale),
  ),

  GenerateVideo: fileMaker(
    12,
    { prompt: string(1), width: int32(5), height: int32(6), frames: int32(7), fps: int32(8), seed: int32(9) },
    ({ prompt, seed, width, height, frames, fps }) =>
      stillVideo({
        width: width || 256,
        height: height || 144,
        frames: frames || 8,
        fps: fps || 8,
        colour: inventBytes(3, [seed, prompt]),
      }),
  ),

  /** Remeshing comes here too, with a GLB as the source in place of a picture. */
  Generate3D: fileMaker(2, { source: string(1), seed: int32(3) }, ({ source, seed }) =>
    tetrahedron(inventBytes(3, [seed, readFileSync(source, "base64")])),
  ),

  /** The redder a pixel, the further away it is. */
  Depth: unary(
    { picture: string(1) },
    { width: int32(1), height: int32(2), depths: list(float(3)) },
    ({ picture }) => {
      const given = readPicture(picture);
      const step = Math.ceil(Math.max(given.width, given.height) / DEPTH_SIDE);
      const [width, height] = [Math.ceil(given.width / step), Math.ceil(given.height / step)];
      const redAt = (x: number, y: number) => given.data.readUInt8((y * given.width + x) * step * 4);
      const depths = Array.from({ length: width * height }, (_, at) =>
        redAt(at % width, Math.floor(at / width)),
      );
      return { width, height, depths };
    },
  ),
};
